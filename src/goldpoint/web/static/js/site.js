// What every page has: the menu, the theme button, dialogs, meanings, diagrams and unsent notes.

import { say } from "./runtime/language.js";
import { ask } from "./runtime/requests.js";
import { createBoard } from "./board/board.js";
import { diagramScene } from "./board/scenes.js";
import { around, copyFrom, find, findAll } from "./runtime/dom.js";
import { connectMeanings } from "./runtime/meanings.js";
import { connectMenu } from "./runtime/menu.js";

const COPIED_MS = 1500;

connectMenu(find("#menu"));
connectMeanings();

// A game's page is kept light, and leaves unsent notes to the next page.
if (document.body.matches(".reading, .exercise"))
  import("./runtime/outbox.js").then(({ sendLeftovers }) => sendLeftovers());

// The Back button would otherwise restore an old copy, such as the report of a deleted match.
addEventListener("pageshow", (event) => event.persisted && location.reload());

document.querySelector("#theme")?.addEventListener("click", () => {
  const page = document.documentElement.dataset;
  const followsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = page.theme === "system" ? followsDark : page.theme === "dark";
  page.theme = isDark ? "light" : "dark";
  // If this is not saved, the theme still holds for the page at hand.
  ask("/app/settings", { theme: page.theme }).catch(() => {});
});

document.querySelector("#language")?.addEventListener("change", (event) => {
  const list = /** @type {HTMLSelectElement} */ (event.target);
  ask("/app/settings", { language: list.value }).then(
    () => location.reload(),
    (error) => {
      list.setCustomValidity(error.message);
      list.reportValidity();
    },
  );
});

document.addEventListener("click", (event) => {
  const opener = around(event, "[data-opens]");
  if (opener) /** @type {HTMLDialogElement} */ (find(`#${opener.dataset.opens}`)).showModal();
  const query = around(event, "[data-outlook]")?.dataset.outlook;
  if (query) import("./coach/outlook/sheet.js").then(({ openOutlook }) => openOutlook(query));
  const plays = around(event, "[data-compare]")?.dataset.compare;
  if (plays) import("./comparison/dialog.js").then(({ openComparison }) => openComparison(plays));
  const reasons = around(event, ".swap")?.parentElement?.parentElement;
  if (reasons) swapReasons(reasons);
  const copier = around(event, "[data-copies]");
  if (copier && copyFrom(find(`#${copier.dataset.copies}`))) sayCopied(copier);
  for (const field of /** @type {HTMLInputElement[]} */ (findAll("[data-required-if-shown]")))
    field.required = field.offsetParent !== null;
  if (around(event, "[data-goes-back]")) history.back();
  // A click on the backdrop has the dialog itself as its target.
  if (event.target instanceof HTMLDialogElement) event.target.close();
  if (around(event, "[data-closes]")) around(event, "dialog")?.closest("dialog")?.close();
});

/** Put the coach's other reason in place of the one shown. @param {HTMLElement} parent */
function swapReasons(parent) {
  for (const each of findAll(".reasoning", parent)) each.hidden = !each.hidden;
  parent.dispatchEvent(new Event("swap"));
  find(".reasoning:not([hidden]) .swap", parent).focus({ preventScroll: true });
}

/** @param {HTMLElement} button */
function sayCopied(button) {
  const label = (button.dataset.label ??= button.textContent ?? "");
  button.style.minWidth = `${button.offsetWidth}px`;
  button.textContent = say("runtime.copied");
  setTimeout(() => (button.textContent = label), COPIED_MS);
}

for (const root of findAll("[data-diagram]")) {
  createBoard(root).show(diagramScene(JSON.parse(root.dataset.diagram ?? "")));
}
