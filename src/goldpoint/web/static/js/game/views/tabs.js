/** @import { View } from "./view.js" */
import { around, findAll, onChange } from "../../dom.js";

/** On a small screen the coach and the move list share one space. @param {HTMLElement} root @returns {View} */
export function tabsView(root) {
  /** @param {string} name */
  function open(name) {
    root.dataset.open = name;
    for (const tab of findAll("[data-tab]", root)) tab.ariaPressed = `${tab.dataset.tab === name}`;
  }
  root.addEventListener("click", (event) => {
    const name = around(event, "[data-tab]")?.dataset.tab;
    if (name) open(name);
  });
  const answer = onChange((/** @type {boolean} */ isWanted) => isWanted && open("card"));
  // Choosing a move in the list asks about it too, but the list should stay at hand.
  return ({ question, study, pausedFor }) => answer(Boolean((question && !study) || pausedFor));
}
