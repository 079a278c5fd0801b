/** @import { State } from "../state.js" */
/** @import { View } from "./view.js" */
import { find } from "../../dom.js";
import { announcements, positionInWords } from "../speech.js";

const KEPT = 12;

/** Have a screen reader say something. @param {string} text */
export function announce(text) {
  const log = find("#announcer [role=log]");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

/** The position as text, and the page's one live region. @param {HTMLElement} root @returns {View} */
export function announcerView(root) {
  /** @type {State | null} */
  let last = null;
  return (state) => {
    find(".position", root).textContent = positionInWords(state);
    announcements(last ?? state, state).forEach(announce);
    last = state;
  };
}
