/** @import { State } from "../state.js" */
/** @import { Action } from "../update.js" */
/** @import { Context, View } from "./view.js" */
import { find } from "../../runtime/dom.js";
import { isRolling, phaseOf } from "../state.js";

/** @type {Record<string, Action>} */
const WORDS = {
  roll: { type: "roll" },
  done: { type: "confirm" },
  undo: { type: "undo all" },
  hint: { type: "hint" },
  double: { type: "double" },
  yes: { type: "yes" },
  take: { type: "yes" },
  no: { type: "no" },
  pass: { type: "no" },
};

/** @type {Record<string, Action>} */
const WORDS_WHILE_PAUSED = {
  again: { type: "retry" },
  answer: { type: "reveal" },
  hint: { type: "reveal" },
  done: { type: "play on" },
};

/** The box for typed plays. @param {HTMLElement} root @param {Context} context @returns {View} */
export function typingView(root, { dispatch, current }) {
  /** @type {HTMLInputElement} */
  const input = find("input", root);
  let isReading = false;

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const actions = actionsOf(input.value.trim(), current());
    if (actions[0].type !== "type") input.value = "";
    actions.forEach(dispatch);
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") find("#board").focus();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });

  // A play that is refused stays in the box, to be corrected.
  return ({ typed, refusal }) => {
    if (isReading && typed === null) refusal ? input.select() : (input.value = "");
    isReading = typed !== null;
  };
}

/** @param {string} text @param {State} state @returns {Action[]} */
function actionsOf(text, state) {
  if (!text) {
    if (phaseOf(state) === "paused") return [{ type: "play on" }];
    return [{ type: state.study ? "cancel" : isRolling(state) ? "roll" : "confirm" }];
  }
  const dice = state.game.own_dice && isRolling(state) && /^([1-6])\W*([1-6])$/.exec(text);
  const [words, word] = [
    phaseOf(state) === "paused" ? WORDS_WHILE_PAUSED : WORDS,
    text.toLowerCase(),
  ];
  if (!dice) return [Object.hasOwn(words, word) ? words[word] : { type: "type", text }];
  /** @type {Action[]} */
  const entries = dice.slice(1).map((die) => ({ type: "enter die", value: Number(die) }));
  return [{ type: "undo" }, ...entries, { type: "roll" }];
}
