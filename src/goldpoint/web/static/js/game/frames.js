// What the server did in one go, cut into moments that a person can follow.

/** @import { Scene, Throw } from "../board/scenes.js" */
/** @import { Board, GameView, PlayedTurn, Side, Step } from "../wire.js" */
/** @import { State } from "./state.js" */
import { throwOf } from "../board/scenes.js";
import { afterSteps } from "../board/stacks.js";
import { say } from "../runtime/language.js";
import { cubeAt } from "./choices.js";
import { isYours } from "./seats.js";
import { nameOf, offersToResign, opened, plays } from "./words.js";

/**
 * @typedef {object} Frame
 * @property {Board} board
 * @property {Side} mover
 * @property {Throw | null} thrown Null for a choice with the cube.
 * @property {Scene["cube"]} [cube] As it stood then, if not as it stands now.
 * @property {Step[]} trail
 * @property {string} text
 * @property {number} beats How long it stays, in the time that a checker takes for a step.
 */

const BEATS = { opening: 6, cube: 5, noMove: 5, roll: 2.8, hit: 2.6, step: 1.7 };

/**
 * @param {State} state @param {GameView} game The one that has just arrived.
 * @returns {Frame[]}
 */
export function framesUpTo(state, game) {
  // Shown at any speed: a tap that was meant for Roll must not land on Take.
  const offers = [...cubeFrames(state.game, game), ...offerFrames(state.game, game)];
  if (state.settings.values.speed === "off") return offers;
  const turns = turnsToShow(state, game).flatMap((turn) => unseenFrames(state.game, game, turn));
  return [...openingFrames(state.game, game), ...turns, ...offers];
}

/** Show a friend's new offer to resign.
 * @param {GameView} before @param {GameView} game @returns {Frame[]} */
export function offerFrames(before, game) {
  const offer = game.friends?.offer;
  if (!offer || before.friends?.offer || isYours(game, offer.side)) return [];
  const [{ board, turn }, text] = [game, offersToResign(game, offer)];
  return [{ board, mover: turn, thrown: null, trail: [], text, beats: BEATS.cube }];
}

/** Skip a friend's roll, which was shown while they thought.
 * @param {GameView} before @param {GameView} game @param {PlayedTurn} turn */
function unseenFrames(before, game, turn) {
  const frames = turnFrames(game, turn);
  return game.friends && turn.seq === before.seq && turn.steps.length ? frames.slice(1) : frames;
}

/** @param {GameView} game @param {PlayedTurn} turn @returns {Frame[]} */
export function turnFrames(game, turn) {
  const { board, mover, steps, dice, caption } = turn;
  const text = steps.length ? plays(game, mover, dice) : caption;
  return Array.from({ length: steps.length + 1 }, (_, count) => {
    const made = steps.slice(0, count);
    return {
      board: afterSteps(board, mover, made),
      mover,
      thrown: diceOf(game, game.turns.indexOf(turn), mover, dice, made),
      cube: cubeAt(turn),
      trail: made.slice(-1),
      text,
      beats: beatsAfter(made.at(-1), turn),
    };
  });
}

/**
 * Make turn `index`'s dice. Turn 0 has one die of each colour.
 * @param {GameView} game @param {number} index @param {Side} side
 * @param {number[]} values @param {Step[]} [steps]
 */
export function diceOf({ opening }, index, side, values, steps = []) {
  const thrown = throwOf(side, values, steps, `throw ${index}`);
  if (opening && index === 0) {
    for (const die of thrown.dice) die.colour = die.value === opening.white ? "white" : "black";
  }
  return thrown;
}

/** @param {Step | undefined} step @param {PlayedTurn} turn */
function beatsAfter(step, turn) {
  if (step) return step.hit ? BEATS.hit : BEATS.step;
  return turn.steps.length ? BEATS.roll : BEATS.noMove;
}

/** List the new turns not entered by hand. @param {State} state @param {GameView} game */
function turnsToShow({ game: before, connection, settings }, game) {
  const fresh = game.turns.filter(({ seq }) => seq >= before.seq);
  // A page that has fallen more than a round behind just catches up.
  if (fresh.length > 2) return [];
  const unseen = connection.command?.kind === "move" ? fresh.slice(1) : fresh;
  return unseen.filter((turn) => !(turn.was_closed_out && settings.values.skip_closed_out));
}

/** Show an opening throw that the opponent just won.
 * @param {GameView} before @param {GameView} game @returns {Frame[]} */
function openingFrames(before, game) {
  const { opening } = game;
  if (before.phase !== "opening" || !opening || opening.white === opening.black) return [];
  const { mover, dice } = game.turns[0] ?? { mover: game.turn, dice: game.dice };
  if (isYours(game, mover) || game.turns.length > 1) return [];
  const [thrown, text] = [diceOf(game, 0, mover, dice), opened(game, opening)];
  return [{ board: before.board, mover, thrown, trail: [], text, beats: BEATS.opening }];
}

/** Show the opponent's new double or take.
 * @param {GameView} before @param {GameView} game @returns {Frame[]} */
function cubeFrames(before, game) {
  const { cube, board, turn } = game;
  const choice = cube?.choices.at(-1);
  if (!cube || !choice || isYours(game, choice.side) || choice.seq < before.seq) return [];
  if (!cube.is_offered && !cube.was_just_taken) return [];
  const who = nameOf(game, choice.side);
  const text = cube.is_offered
    ? say("game.doubles", { who })
    : say("game.takes", { who, value: cube.value });
  return [{ board, mover: turn, thrown: null, trail: [], text, beats: BEATS.cube }];
}
