// Beside a board on a phone, the site's links fold away behind one button.

import { around } from "./dom.js";

/** @param {HTMLElement} button The style sheet shows the links while it is expanded. */
export function connectMenu(button) {
  const isOpen = () => button.ariaExpanded === "true";
  function close() {
    button.ariaExpanded = "false";
    // A dialog that opens next will hand the focus back to here.
    button.focus();
  }

  // While it is open, the button's backdrop takes every click outside the links.
  document.addEventListener("click", (event) => {
    if (isOpen()) close();
    else if (around(event, "button") === button) button.ariaExpanded = "true";
  });
  document.addEventListener("keydown", (event) => {
    if (isOpen() && event.key === "Escape") close();
  });
}
