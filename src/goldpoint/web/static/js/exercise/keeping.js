// An exercise's state is kept with its entry in the tab's history. Back, Forward and a reload
// find it there, while a link to the same exercise opens it afresh.

/** @import { ExerciseView } from "../wire.js" */
/** @import { Kept, State } from "./state.js" */
import { enteredMoves } from "../entry/state.js";
import { onChange } from "../runtime/dom.js";

/** Identify the question, since an address can come to ask another, as after an upgrade.
 * @param {ExerciseView} exercise */
const questionOf = ({ position, dice, cube, score }) =>
  JSON.stringify([position, dice, cube, score]);

/** @param {ExerciseView} exercise @returns {Kept | undefined} */
export const readKept = (exercise) =>
  history.state?.question === questionOf(exercise) ? history.state.kept : undefined;

/** @returns {(state: State) => void} */
export function keepingView() {
  const keep = onChange((/** @type {string} */ question, /** @type {Kept} */ kept) => {
    try {
      history.replaceState({ question, kept }, "");
    } catch {
      // Safari limits how often a page may do this. The next change keeps everything again.
    }
  });
  return ({ exercise, entry, attempt: { answer, feedback } }) =>
    keep(questionOf(exercise), { moves: enteredMoves(entry), answer, feedback });
}
