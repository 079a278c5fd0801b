// Counts of checkers. Nothing here knows what is legal.

/** @import { Board, Side, Step } from "../wire.js" */

export const OFF = 0;
export const BAR = 25;
/** @type {Side[]} */
export const SIDES = ["white", "black"];

/** @param {Side} side @returns {Side} */
export const opponent = (side) => (side === "white" ? "black" : "white");

/** Give the other side's number for a point. @param {number} point */
export const opposite = (point) => BAR - point;

/** @param {number[]} counts */
export const pips = (counts) => counts.reduce((sum, count, point) => sum + count * point, 0);

/**
 * Count the opponent's checkers on `side`'s point, or on the bar.
 * @param {Board} board @param {Side} side @param {number} point
 */
export function opposing(board, side, point) {
  if (point === OFF) return 0;
  return board[opponent(side)][point === BAR ? BAR : opposite(point)];
}

/**
 * @param {Board} board @param {Side} side @param {Step[]} steps
 * @returns {Board}
 */
export function afterSteps(board, side, steps) {
  const after = { white: [...board.white], black: [...board.black] };
  for (const { origin, target, hit } of steps) {
    after[side][origin] -= 1;
    after[side][target] += 1;
    if (hit) {
      after[opponent(side)][opposite(target)] -= 1;
      after[opponent(side)][BAR] += 1;
    }
  }
  return after;
}

/**
 * Find the fewest [from, to] moves from one side's counts to others.
 * @param {number[]} before @param {number[]} after
 * @returns {[number, number][]}
 */
export function transfers(before, after) {
  /** @param {number[]} more @param {number[]} fewer */
  const surplus = (more, fewer) =>
    more.flatMap((count, point) => Array(Math.max(count - fewer[point], 0)).fill(point));
  const arrivals = surplus(after, before);
  return surplus(before, after).map((from, index) => [from, arrivals[index]]);
}
