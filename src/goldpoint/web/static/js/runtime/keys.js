// The keys listed in board/keys.html. The page says what most of them do.

import { announcePosition } from "./announcer.js";
import { around, find, findAll } from "./dom.js";

const REPEATING = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "[", "]"];
/** Away from the board, up and down scroll a panel, and Enter presses a button. */
const ONLY_ON_THE_BOARD = ["ArrowUp", "ArrowDown", "Enter", " "];

/** @type {Record<string, (() => void) | undefined>} */
const ON_EVERY_PAGE = {
  "?": () => find("#keys-opener").click(),
  t: () => findAll("#typing input")[0]?.focus(),
  p: announcePosition,
};

/**
 * @template Action
 * @param {HTMLElement} board
 * @param {(key: string, isShifted: boolean) => Action | undefined} actionOf Letters come in lower case.
 * @param {(action: Action) => void} dispatch
 */
export function listenToKeys(board, actionOf, dispatch) {
  document.addEventListener("keydown", (event) => {
    const isTyping = around(event, "dialog, select, input:not([type=checkbox])");
    // Ctrl and Alt together are AltGr, which some layouts need for brackets.
    if (isTyping || event.metaKey || event.ctrlKey !== event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isOnBoard = event.target instanceof Node && event.target.contains(board);
    if (!isOnBoard && ONLY_ON_THE_BOARD.includes(key)) return;
    const action = actionOf(key, event.shiftKey);
    if (!action && !ON_EVERY_PAGE[key]) return;
    event.preventDefault();
    if (event.repeat && !REPEATING.includes(key)) return;
    if (key.startsWith("Arrow")) board.focus();
    if (action) dispatch(action);
    else ON_EVERY_PAGE[key]?.();
  });
}
