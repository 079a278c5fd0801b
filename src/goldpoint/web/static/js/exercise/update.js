// This module makes every change to an exercise's state, as a pure function.

/** @import { DisplayAction } from "../coach/display.js" */
/** @import { EntryAction } from "../entry/update.js" */
/** @import { RequestAction } from "../runtime/effects.js" */
/** @import { SettingsAction } from "../settings/state.js" */
/** @import { Feedback } from "../wire.js" */
/** @import { Attempt, State } from "./state.js" */
import { NOTHING_SHOWN, openingPlay, pinning, updateDisplay } from "../coach/display.js";
import { atRest, enteredMoves, refused, restarted } from "../entry/state.js";
import { updateEntry } from "../entry/update.js";
import { updateSettings } from "../settings/state.js";
import { NO_ATTEMPT, mayMove, mustRetry, phaseOf } from "./state.js";

/**
 * @typedef {EntryAction | DisplayAction | SettingsAction | RequestAction
 *   | {type: "confirm"}
 *   | {type: "cancel"}
 *   | {type: "answer", choice: number}
 *   | {type: "feedback", feedback: Feedback}} Action
 */

/** @param {State} state @param {Action} action @returns {State} */
export function update(state, action) {
  switch (action.type) {
    case "confirm":
      return confirm(state);
    case "cancel":
      return { ...state, entry: atRest(state.entry), display: NOTHING_SHOWN };
    case "answer":
      if (phaseOf(state) !== "choose") return state;
      return submit(state, { kind: "choice", choice: action.choice });
    case "feedback": {
      const { feedback } = action;
      const display = pinning(openingPlay(feedback.card));
      return { ...state, attempt: { ...state.attempt, feedback }, display };
    }
    case "pin":
    case "hover":
    case "next step":
      return { ...state, display: updateDisplay(state.display, action) };
    case "set":
    case "saved":
      return { ...state, settings: updateSettings(state.settings, action) };
    case "trouble":
      return { ...state, trouble: action.message };
    case "answered":
      return { ...state, trouble: null };
    case "rejected": {
      const attempt = state.attempt.feedback ? state.attempt : NO_ATTEMPT;
      return { ...state, attempt, entry: refused(state.entry, action.message) };
    }
    default:
      if (action.type === "tap" && state.display.pinned)
        return { ...state, display: NOTHING_SHOWN };
      return { ...state, entry: updateEntry(state.entry, action, { mayMove: mayMove(state) }) };
  }
}

/** The main button sends a play, and after the feedback goes on or starts afresh. @param {State} state @returns {State} */
function confirm(state) {
  const { entry, attempt } = state;
  if (phaseOf(state) === "confirm")
    return submit(state, { kind: "moves", moves: enteredMoves(entry) });
  if (mustRetry(state))
    return { ...state, entry: restarted(entry), attempt: NO_ATTEMPT, display: NOTHING_SHOWN };
  return attempt.feedback ? { ...state, attempt: { ...attempt, isFinished: true } } : state;
}

/** @param {State} state @param {Attempt["answer"]} answer @returns {State} */
const submit = (state, answer) => ({
  ...state,
  entry: atRest(state.entry),
  attempt: { ...NO_ATTEMPT, answer },
});
