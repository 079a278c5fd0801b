/** @import { State } from "../state.js" */
/** @import { Context, View } from "./view.js" */
import { afterPaint, around, find, findAll, onChange } from "../../runtime/dom.js";
import { turnStudy } from "../history.js";
import { previewOnHover } from "./view.js";

/** The move list. @param {HTMLElement} root @param {Context} context @returns {View} */
export function movesView(root, context) {
  const list = find(".rows", root);

  /** @param {HTMLElement} button */
  function studyOf(button) {
    const { turns } = context.current().game;
    const index = turns.findIndex(({ seq }) => `${seq}` === button.dataset.seq);
    return turnStudy(turns[index]);
  }
  previewOnHover(list, "[data-seq]", context, studyOf);
  list.addEventListener("click", (event) => {
    const button = around(event, "[data-seq]");
    const choice = around(event, "[data-cube]")?.dataset.cube;
    if (choice) context.dispatch({ type: "ask", seq: Number(choice), topic: "advice" });
    if (!button) return;
    const study = studyOf(button);
    const isShown = context.current().study?.name === study.name;
    context.dispatch({ type: "study", study: isShown ? null : study });
    if (!isShown) context.dispatch({ type: "ask", seq: study.picture.seq, topic: "advice" });
  });

  const toEnd = () => (list.scrollTop = list.scrollHeight);
  // A list behind another tab has no height to scroll until it is shown.
  new ResizeObserver(() => context.current().study || toEnd()).observe(list);
  /** @param {string} html */
  function fill(html) {
    const focused = list.querySelector(":focus")?.getAttribute("data-seq");
    list.innerHTML = html;
    if (focused) findAll(`[data-seq="${focused}"]`, list)[0]?.focus();
    toEnd();
    mark(context.current());
  }
  const draw = onChange((/** @type {string} */ html) => afterPaint(() => fill(html)));
  const reveal = onChange((/** @type {string | undefined} */ name) => {
    if (name) list.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  });
  /** @param {State} state */
  function mark({ study }) {
    for (const button of findAll("[data-seq]", list)) {
      button.ariaPressed = `${study?.name === `turn ${button.dataset.seq}`}`;
    }
    reveal(study ? `${study.name} in ${list.childElementCount} rows` : undefined);
  }
  return (state) => {
    // The list would give away a play that is still being shown.
    if (!state.frames.length) draw(state.moves.html);
    mark(state);
  };
}
