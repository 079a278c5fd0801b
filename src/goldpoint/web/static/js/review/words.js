// The study page's own words.

/** @param {string} choice @param {number} white @param {number} black */
export const caption = (choice, white, black) => `${choice} Pips ${white}–${black}.`;
