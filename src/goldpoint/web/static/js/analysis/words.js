// The analysis board's own words. The analysis itself comes from the server.

/** @import { SetUp } from "../wire.js" */

export const ALL_PLACED = "All 15 are on the board: remove one first.";
export const NO_CHECKERS = "Give each side a checker.";
export const WAITING = "…";
export const NEEDS_DICE = "Choose dice first.";

/** @param {number} white @param {number} black */
export const pips = (white, black) => `Pips: White ${white}, Black ${black}`;

/** Under a saved picture. @param {string} race @param {SetUp} setUp */
export function caption(race, { length, white_score, black_score, cube, crawford }) {
  if (length && crawford)
    return `White is on roll. ${race}. Match to ${length}: White ${white_score}, Black ${black_score}. Crawford game.`;
  if (length)
    return `White is on roll. ${race}. Match to ${length}: White ${white_score}, Black ${black_score}.`;
  return cube ? `White is on roll. ${race}. Unlimited play.` : `White is on roll. ${race}.`;
}
