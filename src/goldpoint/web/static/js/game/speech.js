// What a screen reader is told. Every point is in the numbers shown on the board.

/** @import { PlayedTurn, Side, Step } from "../wire.js" */
/** @import { Prompt } from "./prompt.js" */
/** @import { State } from "./state.js" */
import { BAR, OFF, SIDES, opposing, opposite, pips } from "../board/stacks.js";
import { cursorOf } from "./cursor.js";
import { placeName } from "./graph.js";
import { rollName, titled } from "./phrases.js";
import { boardOf, dangerOf, phaseOf, viewerOf } from "./state.js";

const BUSY = ["watching", "sending", "judging", "thinking"];

/**
 * @template {State} S
 * @param {S} before @param {S} after @param {(state: S) => Prompt} promptOf
 * @returns {string[]}
 */
export function announcements(before, after, promptOf) {
  /** @param {S} state */
  const status = (state) => statusInWords(state, promptOf({ ...state, preview: null }));
  const turn = after.game.turns.at(-1);
  const isNews =
    turn && turn.seq > (before.game.turns.at(-1)?.seq ?? -1) && before.outbox?.kind !== "move";
  const isRefusedAgain = after.refusal && after.refusal !== before.refusal;
  /** @param {(state: S) => string} words */
  const ifChanged = (words) => (words(before) === words(after) ? "" : words(after));
  return [
    isNews ? turnInWords(turn) : "",
    after.game !== before.game && after.frames[0]?.thrown === null ? after.frames[0].text : "",
    before.game.seq === after.game.seq ? pathChange(before.path, after.path) : "",
    after.card !== before.card ? (after.card?.spoken ?? "") : "",
    isRefusedAgain ? status(after) : ifChanged(status),
    ifChanged(danger),
    ifChanged(underCursor),
  ].filter(Boolean);
}

/** @param {State} state */
export function positionInWords(state) {
  const [board, viewer] = [boardOf(state), viewerOf(state)];
  const sides = SIDES.map((side) => {
    const stacks = board[side].flatMap((count, point) => {
      const place = point === OFF ? "borne off" : `on ${seen(point, side, viewer)}`;
      return count ? [`${count} ${place}`] : [];
    });
    return `${titled(side)} has ${stacks.reverse().join(", ")}; ${pips(board[side])} pips.`;
  });
  const { cube } = state.game;
  if (cube)
    sides.push(
      `The cube is on ${cube.value}, and ${cube.owner ? `${titled(cube.owner)} owns it` : "in the middle"}.`,
    );
  return `In ${titled(viewer)}'s numbers. ${sides.join(" ")}`;
}

/** @param {number} point @param {Side} side @param {Side} viewer */
const seen = (point, side, viewer) =>
  point === BAR ? "the bar" : `${side === viewer ? point : opposite(point)}`;

/** @param {Step[]} steps @param {Side} [side] @param {Side} [viewer] */
function stepsInWords(steps, side = "white", viewer = side) {
  const words = steps.map(({ origin, target, hit }) => {
    const end = target === OFF ? "off" : `to ${seen(target, side, viewer)}`;
    return `${seen(origin, side, viewer)} ${end}${hit ? ", hitting" : ""}`;
  });
  return words.join("; ");
}

/** @param {PlayedTurn} turn */
function turnInWords({ mover, viewer, dice, steps, caption }) {
  if (!steps.length) return caption;
  return `${titled(mover)} rolled ${rollName(dice)} and moved ${stepsInWords(steps, mover, viewer)}.`;
}

/** @param {Step[]} before @param {Step[]} after */
function pathChange(before, after) {
  const made = after.filter((step, index) => step !== before[index]);
  if (made.length) return `Moved ${stepsInWords(made)}.`;
  return after.length < before.length
    ? `Took back ${stepsInWords(before.slice(after.length))}.`
    : "";
}

/** @param {State} state @param {Prompt} prompt */
function statusInWords(state, { text }) {
  const phase = phaseOf(state);
  if (BUSY.includes(phase) && !state.trouble) return "";
  return phase === "over" && state.game.outcome ? `${text} ${state.game.outcome.detail}` : text;
}

/** @param {State} state */
function danger(state) {
  const found = dangerOf(state);
  return found ? `${found.total} of 36 rolls can hit.` : "";
}

/** @param {State} state */
function underCursor(state) {
  const point = cursorOf(state);
  if (point === null) return "";
  const [board, side] = [boardOf(state), state.game.turn];
  if (state.selected === null) return `${titled(placeName(point))}, with ${board[side][point]}.`;
  if (point === OFF) return "Bear off.";
  const there = opposing(board, side, point) ? "a hit" : `with ${board[side][point] || "none"}`;
  return `To ${placeName(point)}, ${there}.`;
}
