// An exercise is a game of one turn, whose play is marked instead of played.

/** @import { GamePage } from "../wire.js" */
/** @import { Effect } from "../game/effects.js" */
/** @import { Prompt } from "../game/prompt.js" */
/** @import { State } from "../game/state.js" */
/** @import { Action } from "../game/update.js" */
import { withAnswer } from "../game/coaching.js";
import { reading, savedSettings, studyTimer } from "../game/effects.js";
import { atRest } from "../game/entry.js";
import { promptOf as gamePrompt } from "../game/prompt.js";
import { initialState as gameState } from "../game/state.js";
import { update as updateGame } from "../game/update.js";

/**
 * @typedef {object} Marks
 * @property {string} path Where an answer is sent.
 * @property {boolean} allowsRetry A drill brings a miss back later instead.
 * @property {number | null} number The answer to a question.
 * @property {boolean | null} isRight
 * @property {boolean} isFinished It is time for the next page.
 * @typedef {State & {marks: Marks}} LessonState
 */

/** @param {GamePage} page @param {string} path @param {boolean} allowsRetry @returns {LessonState} */
export const initialState = (page, path, allowsRetry) => ({
  ...gameState(page),
  marks: { path, allowsRetry, number: null, isRight: null, isFinished: false },
});

/** @param {LessonState} state @param {Action} action @returns {LessonState} */
export function update(state, action) {
  const { marks } = state;
  switch (action.type) {
    case "hint":
      return state;
    case "number":
      return marks.number === null
        ? { ...state, marks: { ...marks, number: action.value } }
        : state;
    case "feedback": {
      const { card, is_right: isRight } = action.feedback;
      return { ...withAnswer(state, card), marks: { ...marks, isRight } };
    }
    case "confirm":
      if (marks.isRight === null) break;
      if (marks.isRight || !marks.allowsRetry)
        return { ...state, marks: { ...marks, isFinished: true } };
      return {
        ...atRest(state),
        path: [],
        outbox: null,
        card: null,
        study: null,
        preview: null,
        marks: { ...marks, number: null, isRight: null },
      };
  }
  return { ...updateGame(state, action), marks };
}

/** @param {LessonState} state @returns {Effect[]} */
export const wanted = (state) =>
  [marking, studyTimer, reading, savedSettings].flatMap((effect) => effect(state) ?? []);

/** @param {LessonState} state @returns {Effect | null} */
function marking({ outbox, marks: { path, number, isRight } }) {
  if (isRight !== null || (!outbox && number === null)) return null;
  const body = { moves: outbox?.moves ?? [], number };
  return { key: "marking", path, body, then: (feedback) => ({ type: "feedback", feedback }) };
}

/** @param {LessonState} state @returns {Prompt} */
export function promptOf(state) {
  const { marks, game, study, preview, trouble } = state;
  if (marks.isRight !== null) {
    const label = marks.isRight || !marks.allowsRetry ? "Next" : "Try again";
    return {
      text: (preview ?? study)?.picture.caption ?? "",
      tone: "plain",
      label,
      next: "confirm",
    };
  }
  if (game.graph || trouble) return gamePrompt(state);
  return { text: "Choose your answer.", tone: "plain", label: "Next", next: null };
}
