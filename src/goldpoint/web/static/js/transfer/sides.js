// This module asks as few questions as it can to find the learner's side in a file's matches.

import { say } from "../runtime/language.js";
/** @import { UnaskedMatch } from "../wire.js" */

/**
 * A `Choose` asks a question, and resolves to the answer's index, or to null if cancelled.
 * @typedef {(question: string, answers: string[]) => Promise<number | null>} Choose
 */

const LETTERS = "wb";
const LEFT_OUT = "-";

/**
 * Find the `sides` to send, a letter for each match in the file, or null if the learner cancels.
 * @param {UnaskedMatch[]} matches @param {Choose} choose @returns {Promise<string | null>}
 */
export async function chooseSides(matches, choose) {
  const letters = Array(Math.max(...matches.map(({ index }) => index)) + 1).fill(LEFT_OUT);
  let waiting = matches;
  /** @param {string} name */
  const seat = (name) => {
    for (const match of waiting) letters[match.index] = LETTERS[seatOf(match, name)] ?? LEFT_OUT;
    waiting = waiting.filter((match) => seatOf(match, name) < 0);
  };

  const inAll = matches[0].players.filter((name) => matches.every((m) => seatOf(m, name) >= 0));
  if (matches.length > 1 && inAll.length) {
    const answers = inAll.length > 1 ? inAll : [...inAll, say("transfer.someone_else")];
    const answer = await choose(say("transfer.which_in_all", { count: matches.length }), answers);
    if (answer === null) return null;
    if (answer < inAll.length) seat(inAll[answer]);
  }
  while (waiting.length) {
    const [{ index, players }, ...rest] = waiting;
    const [first, second] = players;
    const answer = await (matches.length > 1
      ? choose(say("transfer.which_in", { first, second }), [...players, say("transfer.neither")])
      : choose(say("transfer.which_player"), players));
    if (answer === null) return null;
    waiting = rest;
    if (answer < players.length) {
      letters[index] = LETTERS[answer];
      seat(players[answer]);
    }
  }
  return letters.join("");
}

/** Find which player has a name: 0 or 1, or -1 for neither or both.
 * @param {UnaskedMatch} match @param {string} name */
function seatOf({ players }, name) {
  const [isFirst, isSecond] = players.map((each) => each.toLowerCase() === name.toLowerCase());
  return isFirst === isSecond ? -1 : Number(isSecond);
}
