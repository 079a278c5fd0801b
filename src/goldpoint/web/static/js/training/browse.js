// This script stars, notes and removes the cards that are being browsed.

/** @import { Change } from "../runtime/outbox.js" */
import { find, findAll } from "../runtime/dom.js";
import { say } from "../runtime/language.js";
import { isAtRisk, onOutcome, queue, unsent } from "../runtime/outbox.js";
import { ask } from "../runtime/requests.js";

const PAUSE_MS = 500;
const cards = new Map(findAll(".card-boards > li").map((card) => [card.dataset.name ?? "", card]));
let toRemove = "";

/** @param {HTMLElement} card @param {string} text @param {boolean} isTrouble */
function showSaving(card, text, isTrouble = false) {
  const line = find(".saving", card);
  if (line.textContent !== text) line.textContent = text;
  line.classList.toggle("trouble", isTrouble);
}

/** Make a note's box as high as its text. @param {HTMLTextAreaElement} note */
function fit(note) {
  note.style.height = "auto";
  note.style.height = `${note.scrollHeight + note.offsetHeight - note.clientHeight}px`;
}

for (const [name, card] of cards) {
  /** @type {HTMLTextAreaElement} */
  const note = find(".note", card);
  const star = find(".star", card);
  /** @param {Change} changed @param {number} [pauseMs] */
  const change = (changed, pauseMs) => {
    queue(name, changed, pauseMs);
    if (!card.querySelector(".saving.trouble")) showSaving(card, say("training.saving"));
  };

  const left = unsent(name);
  if (left) {
    note.value = left.note ?? note.value;
    star.ariaPressed = `${left.is_starred ?? star.ariaPressed}`;
    showSaving(card, say("training.saving"));
  }
  fit(note);
  addEventListener("resize", () => fit(note));

  note.addEventListener("input", () => {
    fit(note);
    change({ note: note.value }, PAUSE_MS);
  });
  star.addEventListener("click", () => {
    const isStarred = star.ariaPressed !== "true";
    star.ariaPressed = `${isStarred}`;
    change({ is_starred: isStarred });
  });
  find(".remove", card).addEventListener("click", () => (toRemove = name));
}

onOutcome((name, outcome) => {
  const card = cards.get(name);
  if (!card) return;
  if (outcome.type === "saved") showSaving(card, say("training.saved"));
  else if (outcome.type === "late") showSaving(card, say("training.not_saved_yet"), true);
  else showSaving(card, say("training.not_saved", { reason: outcome.message }), true);
});

addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());

find("#remove").addEventListener("click", async () => {
  try {
    await ask(`/app/mistakes/${toRemove}/remove`, {});
    location.reload();
  } catch (error) {
    find("#count").textContent = /** @type {Error} */ (error).message;
    find("#count").scrollIntoView({ block: "nearest" });
  }
});
