// This module says what a screen reader is told during an exercise.

/** @import { State } from "./state.js" */
import { pinning } from "../coach/display.js";
import { isNewlyRefused, stepsChanged, underCursor } from "../entry/speech.js";
import { ifChanged } from "../runtime/announcer.js";
import { promptOf } from "./prompt.js";
import { phaseOf } from "./state.js";

/** @param {State} before @param {State} after @returns {string[]} */
export function announcements(before, after) {
  const { feedback } = after.attempt;
  const lastStatus = isNewlyRefused(before.entry, after.entry) ? "" : status(before);
  return [
    stepsChanged(before.entry, after.entry),
    feedback && feedback !== before.attempt.feedback ? feedback.card.spoken : "",
    ifChanged(lastStatus, status(after)),
    ifChanged(underCursor(before.entry), underCursor(after.entry)),
  ].filter(Boolean);
}

/** Give the status line to speak, ignoring any play that is only pointed at.
 * @param {State} state */
function status(state) {
  if (phaseOf(state) === "sending" && !state.trouble) return "";
  return promptOf({ ...state, display: pinning(state.display.pinned) }).text;
}
