// What is said about a file that is being imported.

export const PASTED_TEXT = "The pasted text";
export const READING = "Reading…";
export const SHOW_GAMES = "Show my matches";
export const SHOW_POSITION = "Show the position";
export const WHICH_PLAYER = "Which player are you?";
export const SOMEONE_ELSE = "Someone else";
export const NEITHER = "Neither";
export const CANCEL = "Cancel";
export const CANCELLED = "Nothing was imported.";

/** @param {number} count At least two. */
export const whichInAll = (count) => `Which player are you in these ${count} matches?`;

/** @param {string[]} players */
export const whichIn = ([first, second]) => `Which player are you in ${first} against ${second}?`;

/** @param {string} file @param {string} message */
export const aboutFile = (file, message) => `${file}: ${message}`;

/** @param {number} done @param {number} total */
export const reviewed = (done, total) => `Games reviewed: ${done} of ${total}.`;

/** @param {string} file @param {number} place @param {number} count */
export const oneOf = (file, place, count) => (count > 1 ? `${file} (${place} of ${count})` : file);
