/** @import { State } from "../state.js" */
/** @import { Context, View } from "./view.js" */
import { showOnHover } from "../../coach/hover.js";
import { afterPaint, around, find, findAll, onChange } from "../../runtime/dom.js";
import { choiceAt, choicePlay } from "../choices.js";

/** Draw the move list. @param {HTMLElement} root @param {Context} context @returns {View} */
export function movesView(root, context) {
  const { dispatch, current } = context;
  const list = find(".rows", root);
  const placeholder = find(".aside", list);

  /** Give null for an illegal play, or one since taken back. @param {HTMLElement} button */
  function playOf(button) {
    const choice = choiceAt(current().game, Number(button.dataset.seq));
    return choice ? choicePlay(choice) : null;
  }
  showOnHover(list, "[data-seq]", context, playOf);
  list.addEventListener("click", (event) => {
    const seq = around(event, "[data-seq]")?.dataset.seq;
    if (seq) dispatch({ type: "look at", seq: Number(seq) });
  });

  const toEnd = () => (list.scrollTop = list.scrollHeight);
  // A list behind another tab has no height to scroll until it is shown.
  new ResizeObserver(() => current().display.pinned || toEnd()).observe(list);
  /** This is each row's HTML, as it came. @type {string[]} */
  let drawn = [];
  /** Keep unchanged rows, since a long list is slow to lay out. @param {string[]} rows */
  function fill(rows) {
    const focused = list.querySelector(":focus")?.getAttribute("data-seq");
    let kept = 0;
    while (kept < rows.length && rows[kept] === drawn[kept]) kept++;
    for (const row of [...list.children].slice(kept)) row.remove();
    list.insertAdjacentHTML("beforeend", rows.slice(kept).join(""));
    if (!rows.length) list.append(placeholder);
    drawn = rows;
    if (focused) findAll(`[data-seq="${focused}"]`, list)[0]?.focus();
    if (current().coach.browsed === undefined) toEnd();
    mark(current());
  }
  const draw = onChange((/** @type {string[]} */ rows) => afterPaint(() => fill(rows)));
  const scrollToPinned = onChange((/** @type {{seq?: number, rows: number}} */ { seq }) => {
    if (seq !== undefined)
      list.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  });
  /** @param {State} state */
  function mark(state) {
    const seq = state.coach.browsed;
    for (const button of findAll("[data-seq]", list)) {
      button.ariaPressed = `${seq === Number(button.dataset.seq)}`;
    }
    scrollToPinned({ seq, rows: list.childElementCount });
  }
  return (state) => {
    // The list would give away a play that is still being shown.
    if (!state.playback.frames.length) draw(state.game.rows);
    mark(state);
  };
}
