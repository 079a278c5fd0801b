/**
 * @import { State } from "../state.js"
 * @import { Dispatch } from "../update.js"
 * @typedef {{dispatch: Dispatch, current: () => State}} Context
 * @typedef {(state: State) => void} View
 */

/**
 * Pointing at a match shows its study on the board until the pointer leaves.
 * @param {HTMLElement} root @param {string} selector @param {Context} context
 * @param {(element: HTMLElement) => import("../state.js").Study} studyOf
 */
export function previewOnHover(root, selector, { dispatch, current }, studyOf) {
  /** @type {HTMLElement | null} */
  let pointed = null;
  /** @param {HTMLElement | null} element */
  function point(element) {
    if (element === pointed || !(element || current().preview)) return;
    pointed = element;
    dispatch({ type: "preview", study: element && studyOf(element) });
  }
  // Only a pointer that really moves counts, not a list that changes under a resting one.
  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse")
      point(/** @type {Element} */ (event.target).closest(selector));
  });
  root.addEventListener("pointerleave", () => {
    point(null);
    pointed = null;
  });
}
