/** @import { View } from "./view.js" */
import { find, onChange } from "../../runtime/dom.js";
import { phaseOf } from "../phase.js";

/** Show the result over the board. @param {HTMLElement} root @returns {View} */
export function resultView(root) {
  const showTakeaway = onChange((/** @type {string | null} */ html) => {
    if (html !== null) find("#takeaway", root).innerHTML = html;
  });
  return (state) => {
    showTakeaway(state.coach.takeaway);
    const { outcome, score } = state.game;
    root.hidden = phaseOf(state) !== "over" || Boolean(state.display.hovered) || !outcome;
    if (!outcome) return;
    find("h2", root).textContent = outcome.headline;
    find(".detail", root).textContent = outcome.detail;
    find(".tally.white", root).textContent = `${score.white}`;
    find(".tally.black", root).textContent = `${score.black}`;
  };
}
