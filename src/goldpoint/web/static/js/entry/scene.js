// What the board shows of a move that is being entered.

/** @import { Scene } from "../board/scenes.js" */
/** @import { Side } from "../wire.js" */
/** @import { Entry } from "./state.js" */
import { plainScene, throwOf } from "../board/scenes.js";
import { choices, cursorOf } from "./cursor.js";
import { boardOf, diceInOrder, nodeOf } from "./state.js";

/**
 * @param {Entry} entry
 * @param {Side} viewer Whose numbers are shown.
 * @param {string} [throwId] The dice tumble when it changes.
 * @returns {Scene}
 */
export function entryScene(entry, viewer, throwId) {
  const { turn, path, trail, hand, refusal } = entry;
  return {
    ...plainScene(boardOf(entry), turn.mover, viewer),
    thrown: turn.dice.length ? throwOf(turn.mover, diceInOrder(entry), path, throwId) : null,
    trail,
    selected: hand.selected,
    [hand.selected === null ? "movable" : "targets"]: choices(entry),
    cursor: cursorOf(entry),
    marks: { points: refusal?.marks ?? nodeOf(entry)?.halt?.marks ?? [], tone: "cause" },
  };
}
