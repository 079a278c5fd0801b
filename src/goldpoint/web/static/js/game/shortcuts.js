// What keys and typed words do in a game, beyond entering a move.

/** @import { State } from "./state.js" */
/** @import { Action } from "./update.js" */
import { entryKey } from "../entry/keys.js";
import { typedAction } from "../entry/typing.js";
import { typedWord } from "../runtime/language.js";
import { toggleSound } from "../settings/state.js";
import { isRolling } from "./phase.js";
import { isPaused } from "./verdicts.js";

/** @type {Record<string, Action | undefined>} */
const KEYS = {
  r: { type: "roll" },
  h: { type: "hint" },
  x: { type: "double" },
  y: { type: "yes" },
  n: { type: "no" },
  l: { type: "replay" },
  "[": { type: "browse", by: -1 },
  "]": { type: "browse", by: 1 },
};

/** @type {Record<string, Action | undefined>} */
const KEYS_IN_A_PAUSE = {
  Enter: { type: "retry" },
  " ": { type: "retry" },
  d: { type: "play on" },
  h: { type: "reveal" },
};

/** @type {Map<string, Action>} */
const WORDS = new Map([
  ["roll", { type: "roll" }],
  ["hint", { type: "hint" }],
  ["double", { type: "double" }],
  ["yes", { type: "yes" }],
  ["take", { type: "yes" }],
  ["no", { type: "no" }],
  ["pass", { type: "no" }],
]);

/** @type {Map<string, Action>} */
const WORDS_IN_A_PAUSE = new Map([
  ["again", { type: "retry" }],
  ["answer", { type: "reveal" }],
  ["hint", { type: "reveal" }],
  ["done", { type: "play on" }],
]);

/** @param {State} state @param {string} key @param {boolean} isShifted @returns {Action | undefined} */
export function actionOfKey(state, key, isShifted) {
  if (isPaused(state) && KEYS_IN_A_PAUSE[key]) return KEYS_IN_A_PAUSE[key];
  if (isRolling(state) && ["Enter", " "].includes(key)) return { type: "roll" };
  if (/^[1-6]$/.test(key)) return { type: "enter die", value: Number(key) };
  if (key === "m") return toggleSound(state.settings);
  return KEYS[key] ?? entryKey(key, isShifted);
}

/** @param {State} state @param {string} text @returns {Action[]} */
export function actionsOfText(state, text) {
  if (isPaused(state) && !text) return [{ type: "play on" }];
  if (isPaused(state)) return [actionOfWord(WORDS_IN_A_PAUSE, text) ?? { type: "type", text }];
  if (!text && state.display.pinned) return [{ type: "cancel" }];
  if (!text && isRolling(state)) return [{ type: "roll" }];
  const dice = state.game.own_dice && isRolling(state) && /^([1-6])\W*([1-6])$/.exec(text);
  if (!dice) return [actionOfWord(WORDS, text) ?? typedAction(text)];
  return [
    { type: "undo" },
    { type: "enter die", value: Number(dice[1]) },
    { type: "enter die", value: Number(dice[2]) },
    { type: "roll" },
  ];
}

/** @param {Map<string, Action>} actions By their English words. @param {string} text */
const actionOfWord = (actions, text) => actions.get(typedWord(text, [...actions.keys()]) ?? "");
