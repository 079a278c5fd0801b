// What every page has: the menu, the theme button, dialogs, meanings and diagrams.

import { ask } from "./runtime/requests.js";
import { createBoard } from "./board/board.js";
import { diagramScene } from "./board/scenes.js";
import { around, copyFrom, find, findAll } from "./runtime/dom.js";
import { connectMeanings } from "./runtime/meanings.js";
import { connectMenu } from "./runtime/menu.js";

connectMenu(find("#menu"));
connectMeanings();

document.querySelector("#theme")?.addEventListener("click", () => {
  const page = document.documentElement.dataset;
  const followsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = page.theme === "system" ? followsDark : page.theme === "dark";
  page.theme = isDark ? "light" : "dark";
  // If this is not saved, the theme still holds for the page at hand.
  ask("/app/settings", { theme: page.theme }).catch(() => {});
});

document.addEventListener("click", (event) => {
  const opener = around(event, "[data-opens]");
  if (opener) /** @type {HTMLDialogElement} */ (find(`#${opener.dataset.opens}`)).showModal();
  const copied = around(event, "[data-copies]")?.dataset.copies;
  if (copied) copyFrom(find(`#${copied}`));
  // A click on the backdrop has the dialog itself as its target.
  if (event.target instanceof HTMLDialogElement) event.target.close();
  if (around(event, "[data-closes]")) around(event, "dialog")?.closest("dialog")?.close();
});

for (const root of findAll("[data-diagram]")) {
  createBoard(root).show(diagramScene(JSON.parse(root.dataset.diagram ?? "")));
}
