// The keys that enter a move.

/** @import { EntryAction } from "./update.js" */

/**
 * Find a key's action. The page acts on "confirm" and "cancel", since it knows what they end.
 * @param {string} key @param {boolean} isShifted
 * @returns {EntryAction | {type: "confirm"} | {type: "cancel"} | undefined}
 */
export function entryKey(key, isShifted) {
  switch (key) {
    case "ArrowLeft":
    case "ArrowUp":
      return { type: "cursor", by: -1 };
    case "ArrowRight":
    case "ArrowDown":
      return { type: "cursor", by: 1 };
    case "Enter":
    case " ":
      return { type: "choose" };
    case "u":
      return { type: isShifted ? "undo all" : "undo" };
    case "d":
      return { type: "confirm" };
    case "Escape":
      return { type: "cancel" };
  }
}
