// What a screen reader is told.

import { find } from "./dom.js";

const KEPT = 12;

/** Say something in the page's one live region. @param {string} text */
export function announce(text) {
  const log = find("#announcer [role=log]");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

/** Keep the position as text, to be read at any time. @param {string} text */
export function describePosition(text) {
  find("#announcer .position").textContent = text;
}

export const announcePosition = () => announce(find("#announcer .position").textContent ?? "");

/** Give the new wording, if it has changed. @param {string} before @param {string} after */
export const ifChanged = (before, after) => (before === after ? "" : after);
