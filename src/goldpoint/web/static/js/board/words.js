// Sides, places and moves in words.

/** @import { Side } from "../wire.js" */
import { listOf, plural } from "../runtime/language.js";
import { BAR, OFF } from "./stacks.js";

/** @type {Record<Side, string>} */
export const NAMES = { white: "White", black: "Black" };

export const ROLL = "Roll";
export const SCORE = "score";
export const CRAWFORD = "Crawford";
export const CRAWFORD_RULE = "This is the Crawford game: nobody may double.";

/** What follows a side's score in a match. @param {number} score @param {number} length */
export const outOf = (score, length) => (score < length ? `/${length}` : ", wins");

/** @param {number[]} dice */
export const rollName = (dice) => `${dice[0]}-${dice[1]}`;

/** @param {number} point */
export function placeName(point) {
  if (point === BAR) return "the bar";
  return point === OFF ? "the tray" : `the ${point} point`;
}

/** @param {number} point */
const shortName = (point) => (point === BAR ? "the bar" : `${point}`);

/** @param {{origin: number, target: number, hit: boolean}} step */
function stepName({ origin, target, hit }) {
  if (target === OFF) return `${shortName(origin)} off`;
  return hit ? `${shortName(origin)} to ${target}, hitting` : `${shortName(origin)} to ${target}`;
}

/** @param {{origin: number, target: number, hit: boolean}[]} steps */
export const stepList = (steps) => steps.map(stepName).join("; ");

/** @param {number} count */
export const pipUnit = (count) => plural(count, { one: "pip", other: "pips" });

/** @param {number} pips */
export const ahead = (pips) => `${pips} ahead`;

/** @param {Side} side */
export const inNumbersOf = (side) => `In ${NAMES[side]}'s numbers.`;

/** @param {number} count @param {number} point */
export const stack = (count, point) =>
  point === OFF ? `${count} borne off` : `${count} on ${shortName(point)}`;

/** @param {Side} side @param {string[]} stacks @param {number} pips */
export const holdings = (side, stacks, pips) =>
  plural(pips, {
    one: `${NAMES[side]} has ${listOf(stacks)}; ${pips} pip.`,
    other: `${NAMES[side]} has ${listOf(stacks)}; ${pips} pips.`,
  });

/** @param {{value: number, owner: Side | null}} cube */
export const cubePlace = ({ value, owner }) =>
  owner
    ? `The cube is on ${value}, and ${NAMES[owner]} owns it.`
    : `The cube is on ${value}, and in the middle.`;
