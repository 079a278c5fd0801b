// The analysis board's own words. The analysis itself comes from the server.

/** @import { SetUp } from "../wire.js" */

export const ALL_PLACED = "All 15 are on the board: remove one first.";
export const NO_CHECKERS = "Give each side a checker.";
export const WAITING = "…";
export const NEEDS_DICE = "Choose dice first.";

/** @param {number} white @param {number} black */
export const pips = (white, black) => `Pips: White ${white}, Black ${black}`;

/**
 * Under a saved picture.
 * @param {string | undefined} play The play that has been made on it, if any.
 * @param {string} race
 * @param {SetUp} setUp
 */
export function caption(play, race, { length, white_score, black_score, cube, crawford }) {
  const sentences = [play ? `White has played ${play}.` : "White is on roll.", `${race}.`];
  if (length) sentences.push(`Match to ${length}: White ${white_score}, Black ${black_score}.`);
  else if (cube) sentences.push("Unlimited play.");
  if (length && crawford) sentences.push("Crawford game.");
  return sentences.join(" ");
}
