// What keys and typed words do in a game, beyond entering a move.

/** @import { State } from "./state.js" */
/** @import { Action } from "./update.js" */
import { entryKey } from "../entry/keys.js";
import { typedAction } from "../entry/typing.js";
import { TYPED as ENTRY_TYPED } from "../entry/words.js";
import { toggleSound } from "../settings/state.js";
import { isRolling } from "./phase.js";
import { isPaused } from "./verdicts.js";
import { TYPED } from "./words.js";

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
  [TYPED.roll, { type: "roll" }],
  [TYPED.hint, { type: "hint" }],
  [TYPED.double, { type: "double" }],
  [TYPED.yes, { type: "yes" }],
  [TYPED.take, { type: "yes" }],
  [TYPED.no, { type: "no" }],
  [TYPED.pass, { type: "no" }],
]);

/** @type {Map<string, Action>} */
const WORDS_IN_A_PAUSE = new Map([
  [TYPED.again, { type: "retry" }],
  [TYPED.answer, { type: "reveal" }],
  [TYPED.hint, { type: "reveal" }],
  [ENTRY_TYPED.confirm, { type: "play on" }],
  ["", { type: "play on" }],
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
  const word = text.toLowerCase();
  if (isPaused(state)) return [WORDS_IN_A_PAUSE.get(word) ?? { type: "type", text }];
  if (!text && state.display.pinned) return [{ type: "cancel" }];
  if (!text && isRolling(state)) return [{ type: "roll" }];
  const dice = state.game.own_dice && isRolling(state) && /^([1-6])\W*([1-6])$/.exec(text);
  if (!dice) return [WORDS.get(word) ?? typedAction(text)];
  return [
    { type: "undo" },
    { type: "enter die", value: Number(dice[1]) },
    { type: "enter die", value: Number(dice[2]) },
    { type: "roll" },
  ];
}
