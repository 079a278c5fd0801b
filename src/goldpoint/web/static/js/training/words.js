// What is said of a card's note and star.

export const SAVING = "Saving…";
export const SAVED = "Saved.";
export const NOT_SAVED_YET = "Not saved yet. It will be sent once Goldpoint answers.";

/** @param {string} reason A whole sentence. */
export const notSaved = (reason) => `Not saved. ${reason}`;

export const SHOW_COLLECTION = "Show the collection as it is now";
/** @param {string} name @param {string} text */
export const aboutFile = (name, text) => `${name}: ${text}`;
