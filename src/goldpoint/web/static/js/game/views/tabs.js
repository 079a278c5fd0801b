/** @import { View } from "./view.js" */
import { around, findAll, onChange } from "../../runtime/dom.js";
import { isYours } from "../seats.js";

/** On a small screen the coach and the move list share one space. @param {HTMLElement} root @returns {View} */
export function tabsView(root) {
  /** @param {string} name */
  function open(name) {
    root.dataset.open = name;
    for (const tab of findAll("[data-tab]", root)) tab.ariaPressed = `${tab.dataset.tab === name}`;
  }
  let mayConsult = false;
  root.addEventListener("click", (event) => {
    const name = around(event, "[data-tab]")?.dataset.tab;
    if (name) open(name);
    else if (mayConsult && around(event, "#moves [data-seq]")) open("card");
  });
  const onRequest = onChange((/** @type {object | null} */ request) => request && open("card"));
  const onPause = onChange((/** @type {string | null} */ side) => side && open("card"));
  return ({ coach, display, game }) => {
    mayConsult = game.may_consult;
    // Stepping through the list asks about each move too, but the list should stay at hand.
    onRequest(display.pinned?.turnSeq === undefined ? coach.request : null);
    onPause(game.paused_for && isYours(game, game.paused_for) ? game.paused_for : null);
  };
}
