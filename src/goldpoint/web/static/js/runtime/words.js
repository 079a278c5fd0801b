// What is said about the connection.

export const UNREACHABLE = "The connection to Goldpoint is lost.";

/** @param {string} trouble A whole sentence. */
export const tryingAgain = (trouble) => `${trouble} Trying again…`;

export const COPIED = "Copied";
