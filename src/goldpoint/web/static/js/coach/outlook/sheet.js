// This module opens "What happens next" as a sheet over the page. It is loaded on first use.

import { svg } from "../../board/svg.js";
import { find } from "../../runtime/dom.js";
import { say } from "../../runtime/language.js";
import { ask } from "../../runtime/requests.js";
import { connectPlayer } from "./player.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const styled = new Promise((resolve) => {
  const href = "/static/css/outlook.css";
  document.head.append(
    element("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
  );
});

/** @param {string} query Names a position, a roll and two plays. */
export async function openOutlook(query) {
  await styled;
  if (document.querySelector("#outlook")) return;
  const body = element("div", { className: "outlook-body" });
  const dialog = newDialog(body);
  const closing = new AbortController();
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  // The page's own keys must not act behind the sheet.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  await fill(body, query, closing.signal);
}

/** @param {HTMLElement} body */
function newDialog(body) {
  const cross = svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: "M6 6l12 12M18 6 6 18" }),
  );
  const close = element(
    "button",
    { className: "quiet square", onclick: () => dialog.close() },
    cross,
  );
  close.setAttribute("aria-label", say("coach.outlook.close"));
  const head = element(
    "div",
    { className: "sheet-head" },
    element("h2", {}, say("coach.outlook.title")),
    close,
  );
  const dialog = element(
    "dialog",
    { id: "outlook" },
    element("div", { className: "sheet" }, head, body),
  );
  dialog.setAttribute("aria-label", say("coach.outlook.title"));
  return dialog;
}

/** @param {HTMLElement} body @param {string} query @param {AbortSignal} signal */
async function fill(body, query, signal) {
  const notice = element("p", { className: "waiting" }, say("coach.outlook.playing_out"));
  notice.setAttribute("role", "status");
  body.replaceChildren(notice);
  try {
    body.innerHTML = (await ask(`/app/outlook?${query}`, undefined, signal)).html;
  } catch (error) {
    const again = element(
      "button",
      { onclick: () => fill(body, query, signal) },
      say("coach.outlook.try_again"),
    );
    notice.replaceChildren(/** @type {Error} */ (error).message, again);
    return again.focus();
  }
  connectPlayer(find(".outlook", body));
  find(".typical", body).focus({ preventScroll: true });
}
