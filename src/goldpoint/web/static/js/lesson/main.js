// The page of one exercise.

/** @import { Dispatch } from "../game/update.js" */
/** @import { LessonState } from "./lesson.js" */
import { around, find, findAll, onChange } from "../dom.js";
import { start } from "../game/app.js";
import { isEntering } from "../game/state.js";
import { initialState, promptOf, update, wanted } from "./lesson.js";

const { page = "", following = "", drill } = find("#game").dataset;

start(initialState(JSON.parse(page), `/app${location.pathname}`, drill === undefined), {
  update,
  wanted,
  promptOf,
  views: ({ dispatch }) => [controlsView(find("#controls"), dispatch)],
});

// The Back button would otherwise restore a page that has already been answered and left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {HTMLElement} root @param {Dispatch} dispatch */
function controlsView(root, dispatch) {
  const [status, primary] = [find("#status", root), find("#primary", root)];
  root.addEventListener("click", (event) => {
    const button = around(event, "button:not([aria-disabled=true])");
    const { action, number } = button?.dataset ?? {};
    // The second half of a double click would skip past what is said about the answer.
    if (button === primary && event.detail < 2) dispatch({ type: "confirm" });
    if (number) dispatch({ type: "number", value: Number(number) });
    if (action === "undo" || action === "undo all") dispatch({ type: action });
  });
  const leave = onChange(
    (/** @type {boolean} */ isFinished) => isFinished && location.assign(following),
  );

  return (/** @type {LessonState} */ state) => {
    const { text, tone, label, next } = promptOf(state);
    const wasChoosing = document.activeElement?.matches("[data-number]");
    status.textContent = text;
    root.dataset.tone = tone;
    root.classList.toggle("answered", state.marks.isRight !== null);
    Object.assign(primary, { textContent: label, ariaDisabled: `${!next}` });
    if (wasChoosing && next) primary.focus();
    for (const undo of findAll(".undoing button", root)) {
      undo.ariaDisabled = `${!isEntering(state) || !state.path.length}`;
    }
    leave(state.marks.isFinished);
  };
}
