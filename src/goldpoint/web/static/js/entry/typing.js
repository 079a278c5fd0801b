// Typed plays. The server reads them, so that notation is parsed in one place.

/** @import { Effect } from "../runtime/effects.js" */
/** @import { Entry } from "./state.js" */
/** @import { EntryAction } from "./update.js" */
import { find } from "../runtime/dom.js";
import { typedWord } from "../runtime/language.js";

/** @param {string} text @returns {EntryAction | {type: "confirm"}} */
export function typedAction(text) {
  const word = typedWord(text, ["done", "undo"]);
  if (!text || word === "done") return { type: "confirm" };
  return word === "undo" ? { type: "undo all" } : { type: "type", text };
}

/** @param {Entry} entry @returns {Effect<EntryAction> | null} */
export function reading({ turn, typed }) {
  if (typed === null) return null;
  const query = { position: turn.position, roll: turn.dice.slice(0, 2).join(""), play: typed };
  const path = `/app/reading?${new URLSearchParams(query)}`;
  return { key: path, path, then: (found) => ({ type: "reading", reading: found }) };
}

/**
 * Connect the box to type in.
 * @template {{type: string}} Action
 * @param {HTMLElement} root
 * @param {(text: string) => Action[]} actionsOf
 * @param {(action: Action) => void} dispatch
 * @returns {(entry: Entry) => void}
 */
export function typingView(root, actionsOf, dispatch) {
  /** @type {HTMLInputElement} */
  const input = find("input", root);
  let isReading = false;

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const actions = actionsOf(input.value.trim());
    if (actions[0].type !== "type") input.value = "";
    actions.forEach(dispatch);
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") find("#board").focus();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });

  return ({ typed, refusal }) => {
    const wasRead = isReading && typed === null;
    isReading = typed !== null;
    // A play that is refused stays in the box, to be corrected.
    if (wasRead && refusal) input.select();
    else if (wasRead) input.value = "";
  };
}
