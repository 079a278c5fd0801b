// The one line that says what is going on, and the one button that comes next.

import { find, onChange } from "./dom.js";

/**
 * @template [Next=unknown]
 * @typedef {object} Prompt
 * @property {string} text
 * @property {"plain" | "refusal" | "trouble"} tone
 * @property {string} label The button's.
 * @property {Next | null} next What the button does, if anything.
 */

/**
 * @template [Next=never]
 * @param {string} text @param {string} label @param {NoInfer<Next> | null} next
 * @returns {Prompt<Next>}
 */
export const plainPrompt = (text, label, next) => ({ text, tone: "plain", label, next });

/** @param {HTMLElement} root @param {() => void} press @returns {(prompt: Prompt) => void} */
export function promptView(root, press) {
  const [status, primary] = [find("#status", root), find("#primary", root)];
  // The second half of a double click would land on whatever the button became.
  primary.addEventListener("click", (event) => event.detail < 2 && press());
  const say = onChange((/** @type {string} */ text, /** @type {string} */ tone) => {
    status.textContent = text;
    root.dataset.tone = tone;
  });
  return ({ text, tone, label, next }) => {
    say(text, tone);
    primary.textContent = label;
    // Unlike `disabled`, this lets a button keep the keyboard's focus.
    primary.ariaDisabled = `${!next}`;
  };
}
