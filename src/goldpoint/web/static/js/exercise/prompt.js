// This module chooses an exercise's status line and main button.

/** @import { Prompt } from "../runtime/prompt.js" */
/** @import { State } from "./state.js" */
import { shownPlay } from "../coach/display.js";
import { entryPrompt } from "../entry/prompt.js";
import { say } from "../runtime/language.js";
import { plainPrompt } from "../runtime/prompt.js";
import { mustRetry } from "./state.js";

/** @param {State} state @returns {Prompt<"confirm">} */
export function promptOf(state) {
  const { exercise, entry, attempt, display, trouble } = state;
  if (attempt.feedback) {
    const label = mustRetry(state) ? say("exercise.try_again") : say("exercise.next");
    return plainPrompt(shownPlay(display)?.picture.caption ?? "", label, "confirm");
  }
  /** @type {Prompt<"confirm">} */
  const task = exercise.graph
    ? entryPrompt(entry)
    : plainPrompt(say("exercise.choose"), say("exercise.next"), null);
  const prompt = { ...task, next: attempt.answer ? null : task.next };
  if (trouble)
    return { ...prompt, text: say("runtime.trying_again", { trouble }), tone: "trouble" };
  return entry.refusal ? { ...prompt, text: entry.refusal.text, tone: "refusal" } : prompt;
}
