/** @import { Prompt } from "../prompt.js" */
/** @import { State } from "../state.js" */
import { find } from "../../runtime/dom.js";
import { announcements, positionInWords } from "../speech.js";

const KEPT = 12;

/** Have a screen reader say something. @param {string} text */
export function announce(text) {
  const log = find("#announcer [role=log]");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

/**
 * The position as text, and the page's one live region.
 * @template {State} S
 * @param {HTMLElement} root @param {(state: S) => Prompt} promptOf
 * @returns {(state: S) => void}
 */
export function announcerView(root, promptOf) {
  /** @type {S | null} */
  let last = null;
  return (state) => {
    find(".position", root).textContent = positionInWords(state);
    announcements(last ?? state, state, promptOf).forEach(announce);
    last = state;
  };
}
