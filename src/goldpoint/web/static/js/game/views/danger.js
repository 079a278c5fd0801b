/** @import { View } from "./view.js" */
import { find, onChange } from "../../runtime/dom.js";
import { say } from "../../runtime/language.js";
import { dangerOf } from "../danger.js";

/** Draw the total of shots and its list of rolls. @param {HTMLElement} root @returns {View} */
export function dangerView(root) {
  const [total, rolls] = [find("#danger-total", root), find(".rolls-by-blot", root)];
  const draw = onChange((/** @type {string} */ html) => (rolls.innerHTML = html));
  return (state) => {
    const danger = dangerOf(state);
    root.hidden = !state.game.may_consult;
    total.classList.toggle("absent", !danger);
    if (!danger) return;
    total.textContent = say("game.shots", { count: danger.total });
    total.ariaLabel = say("game.show_shots", { count: danger.total });
    total.classList.toggle("safe", !danger.total);
    draw(danger.html);
  };
}
