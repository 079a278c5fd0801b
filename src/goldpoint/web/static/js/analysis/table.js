// This module runs the board on which a position is set up or a roll is played.

/** @import { Scene } from "../board/scenes.js" */
/** @import { Entry } from "../entry/state.js" */
/** @import { EntryAction } from "../entry/update.js" */
/** @import { CommonRefusals, SetUp, Side, Study } from "../wire.js" */
import { createBoard } from "../board/board.js";
import { pictureScene, plainScene, throwOf } from "../board/scenes.js";
import { BAR, OFF, opposite, pips } from "../board/stacks.js";
import { entryScene } from "../entry/scene.js";
import { enteredMoves, isComplete, newEntry } from "../entry/state.js";
import { updateEntry } from "../entry/update.js";
import { find } from "../runtime/dom.js";
import { say } from "../runtime/language.js";
import { edited, moved, sideAt } from "./editing.js";

/** @param {CommonRefusals} refusals @param {(changes: Partial<SetUp>) => void} change */
export function createTable(refusals, change) {
  const board = createBoard(find("#board"), { tap, lift, drop, countsDoubleClicks: true });
  const tool = () =>
    /** @type {Side | "remove" | "play"} */ (find("[name=tool]:checked").getAttribute("value"));
  /** @type {SetUp} */
  let setUp;
  /** @type {Entry | null} */
  let entry = null;
  /** This is the checker in hand while setting up. The board then numbers points from its side.
   * @type {{side: Side, point: number} | null} */
  let held = null;
  /** @type {Study["pictures"][string] | undefined} */
  let picture;
  let isBest = true;

  /** @param {string} text */
  const notify = (text) => (find("#all-placed").textContent = text);

  /** @param {EntryAction} action */
  function enter(action) {
    if (!entry) return notify(say("analysis.needs_dice"));
    picture = undefined;
    entry = updateEntry(entry, action, { mayMove: true });
    notify(entry.refusal?.text ?? "");
    if (entry.path.length && isComplete(entry)) change({ own: enteredMoves(entry) });
    else draw();
  }

  /** @param {number} point */
  function tap(point) {
    const chosen = tool();
    if (chosen === "play") return enter({ type: "tap", point });
    notify(chosen !== "remove" && !setUp.board[chosen][OFF] ? say("analysis.all_placed") : "");
    change({ board: edited(setUp.board, chosen, point) });
  }

  /** @param {number} point */
  function lift(point) {
    if (tool() === "play") return enter({ type: "lift", point });
    const side = sideAt(setUp.board, point);
    held = side && { side, point };
    picture = undefined;
    draw();
  }

  /** @param {number | null} point */
  function drop(point) {
    if (tool() === "play") return enter({ type: "drop", point });
    const lifted = held;
    held = null;
    if (!lifted || point === null) return draw();
    change({
      board: moved(setUp.board, lifted.side, lifted.point, inNumbersOf(lifted.side, point)),
    });
  }

  /** @returns {Scene} */
  function scene() {
    if (picture) return pictureScene(picture, isBest ? "advice" : "played");
    if (entry && tool() === "play") return entryScene(entry, "white");
    const thrown = throwOf("white", [...setUp.roll].map(Number));
    const selected = held && inNumbersOf(held.side, held.point);
    return { ...plainScene(setUp.board, held?.side ?? "white", "white"), thrown, selected };
  }

  function draw() {
    const owner = setUp.cube > 1 ? (setUp.owner ?? "white") : null;
    const cube = setUp.cube ? { value: setUp.cube, owner, offeredTo: null } : null;
    const drawn = scene();
    board.show({ ...drawn, cube });
    find("#pips").textContent = say("analysis.pips", {
      white: pips(drawn.board.white),
      black: pips(drawn.board.black),
    });
  }

  find(".palette").addEventListener("change", () => {
    picture = undefined;
    entry = entry && newEntry(entry.turn);
    notify("");
    draw();
  });

  /** @param {SetUp} shown @param {Study | null} study @param {string} [play] */
  return (shown, study, play) => {
    [setUp, picture] = [shown, study?.pictures[play ?? ""]];
    // The plays come in order of merit.
    isBest = Object.keys(study?.pictures ?? {})[0] === play;
    const turn = study?.graph && {
      ...study,
      board: setUp.board,
      mover: /** @type {Side} */ ("white"),
      refusals,
    };
    entry = turn ? newEntry(turn) : null;
    draw();
  };
}

/** Turn White's number for a place into a side's, or back.
 * @param {Side} side @param {number} point */
const inNumbersOf = (side, point) =>
  side === "white" || point === BAR || point === OFF ? point : opposite(point);
