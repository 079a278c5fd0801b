// What is said while a move is entered.

import { BAR, OFF } from "../board/stacks.js";
import { placeName, rollName } from "../board/words.js";
import { anyOf } from "../runtime/language.js";

export const DONE = "Done";
export const PASS = "Pass";

export const CHOOSE_A_CHECKER = "Choose a checker.";
export const ENTER_FIRST = "Enter from the bar first.";
export const CHOOSE_A_PLACE = "Now choose one of the lit places.";
export const CONFIRM = "Press Done to end your turn, or Undo to think again.";

/** @param {number[]} dice */
export const youRolled = (dice) =>
  dice.length > 2
    ? `You rolled ${rollName(dice)}: four ${dice[0]}s.`
    : `You rolled ${rollName(dice)}.`;

/** @param {number[]} dice One to three, all alike. */
export const diceLeft = ([die, ...rest]) =>
  [`A ${die} left to play.`, `Two ${die}s left to play.`, `Three ${die}s left to play.`][
    rest.length
  ];

/** @param {number} origin @param {number} point */
export const outOfReach = (origin, point) =>
  `The checker on ${origin} cannot reach ${point}, so you now hold one on ${point}.`;

/** @typedef {{target: number, hit: boolean}} Stop */

/** @param {Stop[]} stops */
const stopNames = (stops) =>
  anyOf(stops.map(({ target, hit }) => (hit ? `${target} (a hit)` : `${target}`)));

/** @param {Stop[]} stops */
export const wayNeeded = (stops) =>
  `The way matters here, because of a hit. Choose where to stop first: ${stopNames(stops)}.`;

/** @param {number} goal @param {Stop[]} stops */
export function whichWay(goal, stops) {
  const names = stopNames(stops);
  return goal === OFF
    ? `Which way off? Choose where to stop first: ${names}.`
    : `Which way to ${goal}? Choose where to stop first: ${names}.`;
}

/** @param {string} steps */
export const moved = (steps) => `Moved ${steps}.`;

/** @param {string} steps */
export const tookBack = (steps) => `Took back ${steps}.`;

/** @param {number} point @param {number} count */
export const cursorOnChecker = (point, count) =>
  point === BAR ? `The bar, with ${count}.` : `The ${point} point, with ${count}.`;

/** @param {number} point @param {number} count @param {boolean} isHit */
export function cursorOnTarget(point, count, isHit) {
  if (point === OFF) return "Bear off.";
  if (isHit) return `To ${placeName(point)}, a hit.`;
  return count ? `To ${placeName(point)}, with ${count}.` : `To ${placeName(point)}, with none.`;
}

/** What can be typed in place of a play. */
export const TYPED = { confirm: "done", undo: "undo" };
