// A card that is too long for its space turns pages, so that nothing scrolls during play.
// The first page always has the card's lead, which is most often the coach's first reason.

import { findAll } from "../runtime/dom.js";
import { say } from "../runtime/language.js";

/** A card's lead is the first of these that it has. */
const LEADS = [".grids", ".reasoning", ".reason", ".score-note", ".nudge", "p:not(.cost)"];

/**
 * @param {HTMLElement} frame What it holds besides `body` stays, unless marked `data-gives-way`.
 * @param {HTMLElement} body
 * @returns {() => void} Shows the first page of what is now in `body`.
 */
export function pager(frame, body) {
  const more = Object.assign(document.createElement("button"), { className: "link more" });
  const extras = findAll("[data-gives-way]", frame);
  /** These parts are yet to be shown. @type {HTMLElement[]} */
  let unread = [];

  /** Measure the overflow in pixels. */
  function excess() {
    const bottoms = [body, ...extras].map((part) => part.getBoundingClientRect().bottom);
    const padding = parseFloat(getComputedStyle(frame).paddingBottom);
    return Math.max(...bottoms) + padding - frame.getBoundingClientRect().bottom;
  }
  const fits = () => excess() < 0.5;

  /** @param {(part: HTMLElement) => boolean} isOnPage */
  function turnTo(isOnPage) {
    frame.scrollTop = 0;
    frame.style.removeProperty("--excess");
    findAll(".brief", body)[0]?.classList.remove("brief");
    for (const part of [...partsOf(body), ...buttonsOf(body), ...extras])
      show(part, isOnPage(part));
  }

  /** Show a part if it fits, and tell whether it did. @param {HTMLElement} part */
  function add(part) {
    show(part, true);
    show(part, fits());
    return isShown(part);
  }

  /**
   * Show what is needed, any person's note, the card's buttons and plan, and then as much of the
   * rest as fits, in order.
   * @param {HTMLElement[]} needed @param {HTMLElement[]} rest @param {HTMLElement[]} kept
   */
  function fill(needed, rest, kept = []) {
    turnTo((part) => needed.includes(part));
    const early = rest.filter((part) => part.matches(".plan, .further"));
    const notes = rest.filter((part) => part.matches(".own-note"));
    if (fits()) [...notes, ...buttonsOf(body), ...kept, ...early, ...rest].every(add);
    else frame.style.setProperty("--excess", `${excess()}px`);
    unread = rest.filter((part) => !isShown(part));
    // A plan that has no room gives its name here, and its fact on the next page.
    for (const plan of unread.filter((part) => part.matches(".plan"))) {
      plan.classList.add("brief");
      plan.classList.toggle("brief", add(plan));
    }
    more.textContent = unread.length ? say("coach.more") : say("coach.less");
  }

  /** @param {HTMLElement[]} kept */
  function showFirst(kept = []) {
    more.remove();
    turnTo(() => true);
    const [lead, parts] = [leadOf(body), partsOf(body)];
    if (!parts.length || fits()) return;
    more.textContent = say("coach.more");
    body.prepend(more);
    fill(lead, [...parts.filter((part) => !lead.includes(part)), ...extras], kept);
  }

  more.addEventListener("click", () => {
    if (unread.length) fill(unread.slice(0, 1), unread.slice(1));
    else showFirst();
    more.focus({ preventScroll: true });
  });
  // The buttons that stood under one reason have first call on the room under the other.
  body.addEventListener("swap", () =>
    showFirst(findAll(":scope > :is(.further, .others)", body).filter(isShown)),
  );
  new ResizeObserver(() => showFirst()).observe(frame, { box: "border-box" });
  return showFirst;
}

/** @param {HTMLElement} body */
const partsOf = (body) => findAll(":scope > :not(h2, .flip, .more, [hidden])", body);

/** @param {HTMLElement} body */
const buttonsOf = (body) => findAll(":scope > .flip", body);

/** Find the lead and its maxim. @param {HTMLElement} body */
function leadOf(body) {
  const parts = partsOf(body);
  const candidates = LEADS.flatMap((kind) => parts.filter((part) => part.matches(kind)));
  const lead = candidates[0] ?? parts[0];
  const maxim = parts.find((part) => part.matches(".maxim"));
  return parts.filter((part) => part === lead || part === maxim);
}

/** @param {HTMLElement} part @param {boolean} isOnPage */
const show = (part, isOnPage) => part.classList.toggle("off-page", !isOnPage);

/** @param {HTMLElement} part */
const isShown = (part) => !part.matches(".off-page");
