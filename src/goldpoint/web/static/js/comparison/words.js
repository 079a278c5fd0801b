// The words of Why not this one. What the coach says comes from the server.

export const TITLE = "Why not this one?";
export const CLOSE = "Close";
export const WAITING = "Thinking…";
export const MOVE_THE_CHECKERS = "Move the checkers to enter your play.";
export const UNDO = "Undo";
export const CANCEL = "Cancel";

/** @param {string} play */
export const shown = (play) => `The board shows ${play}.`;
