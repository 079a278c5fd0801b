// Small helpers for the views.

/**
 * Find an element that the page's template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function findAll(selector, root = document) {
  return /** @type {T[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * Find a match at or around an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Select and copy an element's text, and tell whether that worked.
 * @param {HTMLElement} element
 */
export function copyFrom(element) {
  const isField = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  if (isField) element.select();
  else getSelection()?.selectAllChildren(element);
  // Unlike the newer clipboard, this works over plain HTTP, as on a club's network.
  return document.execCommand("copy");
}

/**
 * Wrap `draw` so that it runs only when its arguments differ from the last call's.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => void} draw
 * @returns {(...values: Arguments) => void}
 */
export function onChange(draw) {
  let last = "";
  return (...values) => {
    const now = JSON.stringify(values);
    if (now === last) return;
    last = now;
    draw(...values);
  };
}

/** Put off slow drawing until after the next frame. @param {() => void} draw */
export const afterPaint = (draw) => requestAnimationFrame(() => setTimeout(draw));
