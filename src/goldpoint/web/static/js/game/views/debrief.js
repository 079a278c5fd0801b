/** @import { View } from "./view.js" */
import { find, onChange } from "../../runtime/dom.js";

/** Show how a practice position went. @param {HTMLDialogElement} root @returns {View} */
export function debriefView(root) {
  const open = onChange((/** @type {string | null} */ html) => {
    if (!html) return;
    find(".words", root).innerHTML = html;
    root.showModal();
  });
  return ({ coach }) => open(coach.debrief);
}
