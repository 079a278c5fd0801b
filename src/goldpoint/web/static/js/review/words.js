// The study page's own words.

export const NO_MORE_ERRORS = "No more errors this way.";

/** @param {string} choice @param {number} white @param {number} black */
export const caption = (choice, white, black) => `${choice} Pips ${white}–${black}.`;
