// Entering a move. The page gives a turn, and reads the moves back once they are complete.

/** @import { Board, CommonRefusals, Edge, Refusal, Side, Step, TurnGraph } from "../wire.js" */
import { afterSteps } from "../board/stacks.js";
import { movesOf, nodeAfter, pathOf } from "./graph.js";

/**
 * @typedef {object} Turn
 * @property {Board} board
 * @property {string} position The board's Position ID, by which the server reads a typed play.
 * @property {Side} mover
 * @property {number[]} dice
 * @property {TurnGraph | null} graph Null while there is nothing to play, as before the roll.
 * @property {CommonRefusals} refusals
 */

/**
 * @typedef {object} Hand The gesture in progress.
 * @property {number | null} selected
 * @property {number | null} stuck The checker that has just been refused.
 * @property {number | null} swappedFrom The checker held before, which could not reach this one.
 * @property {Edge[][]} fork Ways to one point that hit differently, waiting for a choice.
 */

/**
 * @typedef {object} Entry
 * @property {Turn} turn
 * @property {Edge[]} path The steps entered so far.
 * @property {Step[]} trail The steps of the last gesture.
 * @property {Hand} hand
 * @property {Refusal | null} refusal Why the last thing that was tried was not done.
 * @property {boolean} isSwapped The smaller die lies on the left.
 * @property {number | null} cursor Where the keyboard is, once it has been used.
 * @property {string | null} typed A play that the server is reading.
 */

/** @type {Hand} */
const EMPTY_HAND = { selected: null, stuck: null, swappedFrom: null, fork: [] };

/**
 * @param {Turn} turn
 * @param {[number, number][]} [moves] Made at once, as far as they are legal.
 * @returns {Entry}
 */
export const newEntry = (turn, moves = []) => ({
  turn,
  path: turn.graph ? pathOf(turn.graph, moves) : [],
  trail: [],
  hand: EMPTY_HAND,
  refusal: null,
  isSwapped: false,
  cursor: null,
  typed: null,
});

/** Go on to another turn. Whoever used the keyboard keeps the cursor. @param {Entry} entry @param {Turn} turn @returns {Entry} */
export const nextTurn = ({ cursor }, turn) => ({ ...newEntry(turn), cursor });

/** Clear the hand and any refusal. @param {Entry} entry @returns {Entry} */
export const atRest = (entry) => ({ ...entry, hand: EMPTY_HAND, refusal: null, trail: [] });

/** Take back every step. @param {Entry} entry @returns {Entry} */
export const restarted = (entry) => ({ ...atRest(entry), path: [] });

/** Refuse something for a reason that is the page's own. @param {Entry} entry @param {string} text @returns {Entry} */
export const refused = (entry, text) => ({
  ...atRest(entry),
  typed: null,
  refusal: { text, marks: [] },
});

/** @param {Entry} entry */
export const nodeOf = ({ turn, path }) => turn.graph && nodeAfter(turn.graph, path);

/** Give the board after the steps so far. @param {Entry} entry */
export const boardOf = ({ turn, path }) => afterSteps(turn.board, turn.mover, path);

/** List the dice from left to right. @param {Entry} entry */
export const diceInOrder = ({ turn, isSwapped }) =>
  isSwapped ? [...turn.dice].reverse() : turn.dice;

/** Tell whether the steps make a whole legal play. @param {Entry} entry */
export const isComplete = (entry) => nodeOf(entry)?.edges.length === 0;

/** List the steps as [origin, die]. @param {Entry} entry */
export const enteredMoves = ({ path }) => movesOf(path);
