// The status line and the main button of an exercise.

/** @import { Prompt } from "../runtime/prompt.js" */
/** @import { State } from "./state.js" */
import { shownPlay } from "../coach/display.js";
import { entryPrompt } from "../entry/prompt.js";
import { plainPrompt } from "../runtime/prompt.js";
import { tryingAgain } from "../runtime/words.js";
import { mustRetry } from "./state.js";
import * as words from "./words.js";

/** @param {State} state @returns {Prompt<"confirm">} */
export function promptOf(state) {
  const { exercise, entry, attempt, display, trouble } = state;
  if (attempt.feedback) {
    const label = mustRetry(state) ? words.TRY_AGAIN : words.NEXT;
    return plainPrompt(shownPlay(display)?.picture.caption ?? "", label, "confirm");
  }
  /** @type {Prompt<"confirm">} */
  const task = exercise.graph ? entryPrompt(entry) : plainPrompt(words.CHOOSE, words.NEXT, null);
  const prompt = { ...task, next: attempt.answer ? null : task.next };
  if (trouble) return { ...prompt, text: tryingAgain(trouble), tone: "trouble" };
  return entry.refusal ? { ...prompt, text: entry.refusal.text, tone: "refusal" } : prompt;
}
