// What the server did in one go, cut into moments that a person can follow.

/** @import { Board, GameView, PlayedTurn, Side, Step } from "../wire.js" */
/** @import { Throw } from "../board/scenes.js" */
/** @import { State } from "./state.js" */
import { throwOf } from "../board/scenes.js";
import { afterSteps } from "../board/stacks.js";
import { openingSentence, rollName, titled } from "./phrases.js";

/**
 * @typedef {object} Frame
 * @property {Board} board
 * @property {Side} mover
 * @property {Throw | null} thrown
 * @property {Step[]} trail
 * @property {string} text
 * @property {number} beats How long it stays, in the time that a checker takes for a step.
 */

/**
 * @param {State} state @param {GameView} game The one that has just arrived.
 * @returns {Frame[]}
 */
export function framesUpTo({ game: before, outbox, settings }, game) {
  const last = game.turns.at(-1);
  const news = cubeNews(before, game);
  // Shown at any speed: a tap that was meant for Roll must not land on Take.
  if (news)
    return [{ board: game.board, mover: game.turn, thrown: null, trail: [], text: news, beats: 5 }];
  if (settings.speed === "off" || outbox?.kind === "move") return [];
  if (before.phase === "opening" && !last && game.turn === game.computer) {
    const [thrown, text] = [diceOf(game, 0, game.turn, game.dice), openingSentence(game)];
    return [{ board: game.board, mover: game.turn, thrown, trail: [], text, beats: 6 }];
  }
  if (!last || game.turns.length !== before.turns.length + 1) return [];
  return last.was_closed_out && settings.skip_closed_out ? [] : turnFrames(game, last);
}

/** The computer's double or take, if that is what has just happened. @param {GameView} before @param {GameView} game */
function cubeNews(before, { cube, computer }) {
  const choice = cube?.choices.at(-1);
  if (!cube || !choice || choice.side !== computer || choice.seq < before.seq) return "";
  return cube.is_offered
    ? "Black doubles."
    : cube.was_just_taken
      ? `Black takes: the game is worth ${cube.value}.`
      : "";
}

/** @param {GameView} game @param {PlayedTurn} turn @returns {Frame[]} */
export function turnFrames(game, turn) {
  const { board, mover, steps, dice, caption } = turn;
  const isLearners = game.computer && mover !== game.computer;
  const text = `${isLearners ? "You play" : `${titled(mover)} plays`} ${rollName(dice)}.`;
  return Array.from({ length: steps.length + 1 }, (_, made) => ({
    board: afterSteps(board, mover, steps.slice(0, made)),
    mover,
    thrown: diceOf(game, game.turns.indexOf(turn), mover, dice, steps.slice(0, made)),
    trail: steps.slice(Math.max(made - 1, 0), made),
    text: steps.length ? text : caption,
    beats: made ? (steps[made - 1].hit ? 2.6 : 1.7) : steps.length ? 2.8 : 5,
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
