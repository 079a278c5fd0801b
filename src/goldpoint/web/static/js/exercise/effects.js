// This module lists the requests and timers that an exercise is waiting for.

/** @import { Effect } from "../runtime/effects.js" */
/** @import { State } from "./state.js" */
/** @import { Action } from "./update.js" */
import { stepTimer } from "../coach/display.js";
import { reading } from "../entry/typing.js";
import { saving } from "../settings/state.js";

/** @param {State} state @returns {Effect<Action>[]} */
export function effectsOf(state) {
  const { entry, display, settings } = state;
  const effects = [marking(state), stepTimer(display, settings), reading(entry), saving(settings)];
  return effects.filter((effect) => effect !== null);
}

/** @param {State} state @returns {Effect<Action> | null} */
function marking({ answerPath, attempt }) {
  if (!attempt.answer || attempt.feedback) return null;
  return {
    key: "marking",
    path: answerPath,
    body: attempt.answer,
    then: (feedback) => ({ type: "feedback", feedback }),
  };
}
