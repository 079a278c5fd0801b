// A term's meaning is a popover. This opens it in Firefox before 125 and Safari before 17.

import { around, findAll } from "./dom.js";

export function connectMeanings() {
  if ("popover" in HTMLElement.prototype) return;
  /** @param {string | null} [id] */
  function toggle(id) {
    for (const meaning of findAll(".meaning")) {
      meaning.classList.toggle("open", meaning.id === id && !meaning.matches(".open"));
    }
  }
  document.addEventListener("click", (event) =>
    toggle(around(event, ".term")?.getAttribute("popovertarget")),
  );
  document.addEventListener("keydown", (event) => event.key === "Escape" && toggle());
}
