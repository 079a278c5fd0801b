// What is said about a file that is being imported.

export const PASTED_TEXT = "The pasted text";
export const READING = "Reading…";
export const SHOW_GAMES = "Show my games";

/** @param {string} file @param {string} message */
export const aboutFile = (file, message) => `${file}: ${message}`;
