// This module moves between a game's choices.

/** @import { Side, StudyStep } from "../wire.js" */

/** @typedef {"previous" | "next" | "previous error" | "next error"} Way */

/**
 * Find the index that a way leads to, or -1 if there is none.
 * @param {StudyStep[]} steps @param {number} from @param {Way} way
 * @param {Side | null} only Whose errors count, if not both sides'.
 */
export function indexAfter(steps, from, way, only) {
  /** @param {StudyStep} step */
  const counts = (step) =>
    !way.endsWith("error") || (step.is_error && (!only || step.picture.mover === only));
  const counting = steps.map(counts);
  return way.startsWith("next")
    ? counting.indexOf(true, from + 1)
    : counting.slice(0, from).lastIndexOf(true);
}
