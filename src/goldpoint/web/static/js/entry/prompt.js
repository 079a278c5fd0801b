// What to do next, while there are dice to play.

/** @import { Prompt } from "../runtime/prompt.js" */
/** @import { Entry } from "./state.js" */
import { BAR, OFF } from "../board/stacks.js";
import { rollName } from "../board/words.js";
import { say, sentences } from "../runtime/language.js";
import { plainPrompt } from "../runtime/prompt.js";
import { end } from "./graph.js";
import { firstStops } from "./refusals.js";
import { boardOf, isComplete, nodeOf } from "./state.js";

/**
 * @param {Entry} entry
 * @param {string} [introduction] The sentence that names the roll.
 * @returns {Prompt<"confirm">}
 */
export function entryPrompt(entry, introduction = youRolled(entry.turn.dice)) {
  if (!isComplete(entry))
    return plainPrompt(instruction(entry, introduction), say("entry.done"), null);
  const halt = nodeOf(entry)?.halt?.text;
  if (!entry.path.length) return plainPrompt(halt ?? "", say("entry.pass"), "confirm");
  return plainPrompt(halt ?? say("entry.confirm"), say("entry.done"), "confirm");
}

/** @param {Entry} entry */
export const isOnTheBar = (entry) => boardOf(entry)[entry.turn.mover][BAR] > 0;

/** @param {Entry} entry @param {string} introduction */
function instruction(entry, introduction) {
  const { selected, swappedFrom, fork } = entry.hand;
  if (fork.length) return whichWay(entry);
  if (selected !== null && swappedFrom !== null)
    return say("entry.out_of_reach", { origin: swappedFrom, point: selected });
  if (selected !== null) return say("entry.choose_a_place");
  return sentences(
    entry.path.length ? diceLeft(nodeOf(entry)?.dice ?? []) : introduction,
    isOnTheBar(entry) ? say("entry.enter_first") : say("entry.choose_a_checker"),
  );
}

/** @param {Entry} entry */
function whichWay(entry) {
  const [point, stops] = [end(entry.hand.fork[0]), firstStops(entry)];
  return point === OFF
    ? say("entry.which_way_off", { stops })
    : say("entry.which_way", { point, stops });
}

/** @param {number[]} dice */
const youRolled = (dice) =>
  dice.length > 2
    ? say("entry.you_rolled_doubles", { roll: rollName(dice), die: dice[0] })
    : say("entry.you_rolled", { roll: rollName(dice) });

/** @param {number[]} dice One to three, all alike. */
const diceLeft = (dice) => say(`entry.left.dice_${dice.length}`, { die: dice[0] });
