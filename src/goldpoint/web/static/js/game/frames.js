// What the server did in one go, cut into moments that a person can follow.

/** @import { Board, GameView, PlayedTurn, Side, Step } from "../wire.js" */
/** @import { Throw } from "../board/scenes.js" */
import { throwOf } from "../board/scenes.js";
import { afterSteps } from "../board/stacks.js";
import { openingSentence, rollName, titled } from "./phrases.js";

/**
 * @typedef {object} Frame
 * @property {Board} board
 * @property {Side} mover
 * @property {Throw} thrown
 * @property {Step[]} trail
 * @property {string} text
 * @property {number} beats How long it stays, in the time that a checker takes for a step.
 */

/** @param {GameView} before @param {GameView} after @returns {Frame[]} */
export function framesBetween(before, after) {
  const last = after.turns.at(-1);
  if (before.phase === "opening" && after.opening && !last && after.turn === after.computer) {
    const [thrown, text] = [diceOf(after, 0, after.turn, after.dice), openingSentence(after)];
    return [{ board: after.board, mover: after.turn, thrown, trail: [], text, beats: 6 }];
  }
  const isOneMore = after.turns.length === before.turns.length + 1;
  return last && isOneMore && last.mover === after.computer ? turnFrames(after, last) : [];
}

/** @param {GameView} game @param {PlayedTurn} turn @returns {Frame[]} */
function turnFrames(game, turn) {
  const { board, mover, steps, dice } = turn;
  return Array.from({ length: steps.length + 1 }, (_, made) => ({
    board: afterSteps(board, mover, steps.slice(0, made)),
    mover,
    thrown: diceOf(game, game.turns.indexOf(turn), mover, dice, steps.slice(0, made)),
    trail: steps.slice(Math.max(made - 1, 0), made),
    text: `${titled(mover)} plays ${rollName(dice)}.`,
    beats: made ? (steps[made - 1].hit ? 2.6 : 1.7) : 2.8,
  }));
}

/**
 * The dice of a game's turn, counted from 0. The opening roll has one die of each colour.
 * @param {GameView} game @param {number} index @param {Side} side
 * @param {number[]} values @param {Step[]} [steps]
 */
export function diceOf({ opening }, index, side, values, steps = []) {
  const thrown = throwOf(side, values, steps, `turn ${index}`);
  if (opening && index === 0) {
    for (const die of thrown.dice) die.colour = die.value === opening.white ? "white" : "black";
  }
  return thrown;
}
