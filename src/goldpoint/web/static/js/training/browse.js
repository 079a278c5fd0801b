// Starring, noting and removing the cards that are being browsed.

import { around, find, findAll } from "../runtime/dom.js";
import { ask } from "../runtime/requests.js";

const PAUSE_MS = 500;
/** @type {HTMLElement | null} */
let toRemove = null;

/** @param {HTMLElement} card @param {string} route @param {object} body @returns {Promise<boolean>} */
async function saved(card, route, body) {
  try {
    await ask(`/app/mistakes/${card.dataset.name}/${route}`, body);
    return true;
  } catch (error) {
    find("#count").textContent = /** @type {Error} */ (error).message;
    find("#count").scrollIntoView({ block: "nearest" });
    return false;
  }
}

for (const card of findAll(".card-boards > li")) {
  /** @type {HTMLInputElement} */
  const note = find(".note", card);
  const saveNote = () => saved(card, "notes", { note: note.value });
  let typing = 0;
  note.addEventListener("change", saveNote);
  note.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(saveNote, PAUSE_MS);
  });
  card.addEventListener("click", async (event) => {
    if (around(event, ".remove")) toRemove = card;
    const star = around(event, ".star");
    const isStarred = star?.ariaPressed !== "true";
    if (star && (await saved(card, "notes", { is_starred: isStarred })))
      star.ariaPressed = `${isStarred}`;
  });
}

find("#remove").addEventListener("click", async () => {
  if (toRemove && (await saved(toRemove, "remove", {}))) location.reload();
});
