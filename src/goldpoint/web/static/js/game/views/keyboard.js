/** @import { State } from "../state.js" */
/** @import { Action } from "../update.js" */
/** @import { Context } from "./view.js" */
import { around, find } from "../../runtime/dom.js";
import { positionInWords } from "../speech.js";
import { isRolling, phaseOf } from "../state.js";
import { announce } from "./announcer.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The keys listed in board/keys.html. @param {HTMLElement} board @param {Context} context */
export function listenToKeys(board, { dispatch, current }) {
  /** @type {Record<string, () => void>} */
  const others = {
    "?": () => find("#keys-opener").click(),
    t: () => find("#typing input").focus(),
    p: () => announce(positionInWords(current())),
  };
  document.addEventListener("keydown", (event) => {
    const isTyping = around(event, "dialog, select, input:not([type=checkbox])");
    // Ctrl and Alt together are AltGr, which some layouts need for brackets.
    if (isTyping || event.metaKey || event.ctrlKey !== event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isOnBoard = event.target === board || event.target === document.body;
    // Elsewhere, up and down scroll a panel, and Enter presses a button.
    if (!isOnBoard && ["ArrowUp", "ArrowDown", "Enter", " "].includes(key)) return;
    const action = actionOf(key, event.shiftKey, current());
    if (!action && !others[key]) return;
    event.preventDefault();
    if (event.repeat && !["cursor", "browse"].includes(action?.type ?? "")) return;
    if (key in ARROWS) board.focus();
    if (action) dispatch(action);
    else others[key]();
  });
}

/** @param {string} key @param {boolean} isShifted @param {State} state @returns {Action | undefined} */
function actionOf(key, isShifted, state) {
  if (key in ARROWS) return { type: "cursor", by: ARROWS[key] };
  if (/^[1-6]$/.test(key)) return { type: "enter die", value: Number(key) };
  const isPaused = phaseOf(state) === "paused";
  /** @type {Action} */
  const enter = { type: isPaused ? "retry" : isRolling(state) ? "roll" : "choose" };
  /** @type {Record<string, Action>} */
  const actions = {
    Enter: enter,
    " ": enter,
    Escape: { type: "cancel" },
    r: { type: "roll" },
    d: { type: isPaused ? "play on" : "confirm" },
    u: { type: isShifted ? "undo all" : "undo" },
    h: { type: isPaused ? "reveal" : "hint" },
    x: { type: "double" },
    y: { type: "yes" },
    n: { type: "no" },
    l: { type: "replay" },
    m: { type: "set", changes: { sound: !state.settings.sound } },
    "[": { type: "browse", by: -1 },
    "]": { type: "browse", by: 1 },
  };
  return actions[key];
}
