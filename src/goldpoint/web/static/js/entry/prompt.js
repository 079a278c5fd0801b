// What to do next, while there are dice to play.

/** @import { Prompt } from "../runtime/prompt.js" */
/** @import { Entry } from "./state.js" */
import { BAR } from "../board/stacks.js";
import { sentences } from "../runtime/language.js";
import { plainPrompt } from "../runtime/prompt.js";
import { end } from "./graph.js";
import { boardOf, isComplete, nodeOf } from "./state.js";
import * as words from "./words.js";

/**
 * @param {Entry} entry
 * @param {string} [introduction] The sentence that names the roll.
 * @returns {Prompt<"confirm">}
 */
export function entryPrompt(entry, introduction = words.youRolled(entry.turn.dice)) {
  if (!isComplete(entry)) return plainPrompt(instruction(entry, introduction), words.DONE, null);
  const halt = nodeOf(entry)?.halt?.text;
  if (!entry.path.length) return plainPrompt(halt ?? "", words.PASS, "confirm");
  return plainPrompt(halt ?? words.CONFIRM, words.DONE, "confirm");
}

/** @param {Entry} entry */
export const isOnTheBar = (entry) => boardOf(entry)[entry.turn.mover][BAR] > 0;

/** @param {Entry} entry @param {string} introduction */
function instruction(entry, introduction) {
  const { selected, swappedFrom, fork } = entry.hand;
  const firstSteps = fork.map(([first]) => first);
  if (fork.length) return words.whichWay(end(fork[0]), firstSteps);
  if (selected !== null && swappedFrom !== null) return words.outOfReach(swappedFrom, selected);
  if (selected !== null) return words.CHOOSE_A_PLACE;
  return sentences(
    entry.path.length ? words.diceLeft(nodeOf(entry)?.dice ?? []) : introduction,
    isOnTheBar(entry) ? words.ENTER_FIRST : words.CHOOSE_A_CHECKER,
  );
}
