// A card that is too long for its space turns pages, so that nothing scrolls during play.

import { findAll } from "../../runtime/dom.js";

/**
 * @param {HTMLElement} frame @param {HTMLElement} body
 * @returns {() => void} Shows the first page of what is now in `body`.
 */
export function pager(frame, body) {
  const more = Object.assign(document.createElement("button"), { className: "link more" });
  let next = 0;

  function fits() {
    const spare = frame.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom;
    return spare >= parseFloat(getComputedStyle(frame).paddingBottom) - 0.5;
  }

  /** @param {number} first */
  function show(first) {
    more.remove();
    frame.scrollTop = 0;
    const parts = findAll(":scope > :not(h2, .flip)", body);
    parts.forEach((part, index) => (part.hidden = index < first));
    if (!first && fits()) return;
    for (let last = parts.length - 1; last >= first; last--) {
      next = (last + 1) % parts.length;
      more.textContent = next ? "More" : "Less";
      if (first || next) parts[last].after(more);
      if (last === first || fits()) return;
      parts[last].hidden = true;
    }
  }

  more.addEventListener("click", () => {
    show(next);
    more.focus({ preventScroll: true });
  });
  new ResizeObserver(() => show(0)).observe(frame, { box: "border-box" });
  return () => show(0);
}
