/** @import { Context } from "../runtime/loop.js" */
/** @import { Display, DisplayAction, ShownPlay } from "./display.js" */
import { around } from "../runtime/dom.js";

/**
 * Show a matching element's play on the board while it is pointed at.
 * @param {HTMLElement} root @param {string} selector
 * @param {Context<{display: Display}, DisplayAction>} context
 * @param {(element: HTMLElement) => ShownPlay | null} playOf
 */
export function showOnHover(root, selector, { dispatch, current }, playOf) {
  /** @type {HTMLElement | null} */
  let pointed = null;
  /** @param {HTMLElement | null} element */
  function point(element) {
    if (element === pointed || !(element || current().display.hovered)) return;
    pointed = element;
    dispatch({ type: "hover", play: element && playOf(element) });
  }
  // Only a pointer that really moves counts, not a list that changes under a resting one.
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") point(around(event, selector));
  });
  root.addEventListener("pointerleave", () => {
    point(null);
    pointed = null;
  });
}
