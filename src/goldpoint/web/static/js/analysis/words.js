// The analysis board's own words. The analysis itself comes from the server.

export const ALL_PLACED = "All 15 are on the board: remove one first.";
export const NO_CHECKERS = "Give each side a checker.";
export const WAITING = "…";
export const NEEDS_DICE = "Choose dice first.";

/** @param {number} white @param {number} black */
export const pips = (white, black) => `Pips: White ${white}, Black ${black}`;
