// This module defines the state of an exercise's page, and what can be read from it.

/** @import { Display } from "../coach/display.js" */
/** @import { Entry } from "../entry/state.js" */
/** @import { SettingsState } from "../settings/state.js" */
/** @import { ChoiceAnswer, ExercisePage, ExerciseView, Feedback, MovesAnswer } from "../wire.js" */
import { NOTHING_SHOWN, openingPlay, pinning } from "../coach/display.js";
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

/**
 * @typedef {object} Kept What was done on the page before it was left or reloaded.
 * @property {[number, number][]} moves
 * @property {Attempt["answer"]} answer
 * @property {Feedback | null} feedback
 */

/** @type {Attempt} */
export const NO_ATTEMPT = { answer: null, feedback: null, isFinished: false };

/** @type {Kept} */
const NOTHING_KEPT = { moves: [], answer: null, feedback: null };

/** @param {ExercisePage} page @param {string} answerPath @param {Kept} [kept] @returns {State} */
export function initialState({ exercise, settings, refusals }, answerPath, kept = NOTHING_KEPT) {
  const { board, position, mover, dice, graph } = exercise;
  const { moves, answer, feedback } = kept;
  return {
    exercise,
    answerPath,
    entry: newEntry({ board, position, mover, dice, graph, refusals }, moves),
    attempt: { ...NO_ATTEMPT, answer, feedback },
    display: feedback ? pinning(openingPlay(feedback.card)) : NOTHING_SHOWN,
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

/** Tell whether the answer was marked wrong and the exercise must start afresh.
 * @param {State} state */
export const mustRetry = ({ exercise, attempt }) =>
  exercise.allows_retry && attempt.feedback?.is_right === false;
