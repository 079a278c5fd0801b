// Moving between a game's choices.

/** @import { Side, StudyStep } from "../wire.js" */

/** @typedef {"previous" | "next" | "previous error" | "next error"} Way */

/**
 * The index that a way leads to, or -1 if there is none.
 * @param {StudyStep[]} steps @param {number} from @param {Way} way
 * @param {Side | null} only Whose errors count, if not both sides'.
 */
export function indexAfter(steps, from, way, only) {
  /** @param {StudyStep} step */
  const counts = (step) =>
    !way.endsWith("error") || (step.is_error && (!only || step.picture.mover === only));
  return way.startsWith("next")
    ? steps.findIndex((step, index) => index > from && counts(step))
    : steps.findLastIndex((step, index) => index < from && counts(step));
}
