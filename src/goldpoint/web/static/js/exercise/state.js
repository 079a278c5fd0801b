// The state of one exercise's page, and what can be read from it.

/** @import { Display } from "../coach/display.js" */
/** @import { Entry } from "../entry/state.js" */
/** @import { SettingsState } from "../settings/state.js" */
/** @import { ChoiceAnswer, ExercisePage, ExerciseView, Feedback, MovesAnswer } from "../wire.js" */
import { NOTHING_SHOWN } from "../coach/display.js";
import { isComplete, newEntry } from "../entry/state.js";
import { initialSettings } from "../settings/state.js";

/**
 * @typedef {object} Attempt
 * @property {MovesAnswer | ChoiceAnswer | null} answer
 * @property {Feedback | null} feedback
 * @property {boolean} isFinished It is time for the next page.
 */

/**
 * @typedef {object} State
 * @property {ExerciseView} exercise
 * @property {string} answerPath
 * @property {Entry} entry
 * @property {Attempt} attempt
 * @property {Display} display
 * @property {SettingsState} settings
 * @property {string | null} trouble Why the server's reply is late.
 */

/** @type {Attempt} */
export const NO_ATTEMPT = { answer: null, feedback: null, isFinished: false };

/** @param {ExercisePage} page @param {string} answerPath @returns {State} */
export function initialState({ exercise, settings, refusals }, answerPath) {
  const { board, position, mover, dice, graph } = exercise;
  return {
    exercise,
    answerPath,
    entry: newEntry({ board, position, mover, dice, graph, refusals }),
    attempt: NO_ATTEMPT,
    display: NOTHING_SHOWN,
    settings: initialSettings(settings),
    trouble: null,
  };
}

/** @param {State} state @returns {"choose" | "move" | "confirm" | "sending" | "marked"} */
export function phaseOf({ exercise, entry, attempt }) {
  if (attempt.feedback) return "marked";
  if (attempt.answer) return "sending";
  if (!exercise.graph) return "choose";
  return isComplete(entry) ? "confirm" : "move";
}

/** @param {State} state */
export const mayMove = (state) => ["move", "confirm"].includes(phaseOf(state));

/** Whether the answer was marked wrong, and the exercise starts afresh. @param {State} state */
export const mustRetry = ({ exercise, attempt }) =>
  exercise.allows_retry && attempt.feedback?.is_right === false;
