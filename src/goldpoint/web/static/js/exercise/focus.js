// The keyboard's focus goes to whatever is to be done next.

/** @import { State } from "./state.js" */
import { find } from "../runtime/dom.js";
import { onTransition } from "../runtime/loop.js";
import { phaseOf } from "./state.js";

/** Move the focus as the exercise goes on. Run this after the views that show and hide buttons.
 * @param {State} first @returns {(state: State) => void} */
export function focusView({ exercise, attempt }) {
  // A page that opens with its answer marked shows its main button once it is drawn.
  if (attempt.feedback) queueMicrotask(() => find("#primary").focus({ preventScroll: true }));
  // Just before the first answer, so that no ring shows until Tab is pressed.
  find(exercise.graph ? ".table" : ".choices").focus({ preventScroll: true });
  const answer = find(exercise.graph ? "#board" : "[data-choice]");
  return onTransition((/** @type {State} */ before, after) => {
    const [wasMarked, isMarked] = [before, after].map((state) => phaseOf(state) === "marked");
    if (wasMarked === isMarked || document.activeElement?.matches("input, dialog *")) return;
    (isMarked ? find("#primary") : answer).focus({ preventScroll: true });
  });
}
