// A scene is everything that the board draws. Its points are in the mover's numbering.

/** @import { Board, Diagram, Picture, Side, Step } from "../wire.js" */
import { afterSteps } from "./stacks.js";

/**
 * @typedef {{value: number, colour: Side, isSpent: boolean}} Die
 * @typedef {{side: Side, dice: Die[], id: string}} Throw Dice tumble when the id changes.
 * @typedef {{board: Board, mover: Side, steps: Step[], tone: "advice" | "played" | "faint" | "trace"}} Arrows
 *   `board` is the one before the steps.
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Side} mover
 * @property {Side} viewer Whose numbers are shown.
 * @property {Throw | null} thrown
 * @property {boolean} mayRoll
 * @property {{value: number, owner: Side | null, offeredTo: Side | null} | null} cube
 * @property {Arrows | null} arrows
 * @property {number[]} movable
 * @property {number | null} selected
 * @property {number[]} targets
 * @property {number | null} cursor
 * @property {{points: number[], tone: "cause" | "idea"}} marks
 * @property {Board | null} realBoard If this is a twin board, the one that it differs from.
 * @property {Record<number, number>} badges
 * @property {Step[]} trail The steps that have just led here, for the animation to follow.
 * @property {number} pace Milliseconds for a checker's step; 0 for none.
 */

/**
 * @param {Board} board @param {Side} mover @param {Side} viewer
 * @returns {Scene}
 */
export function plainScene(board, mover, viewer) {
  return {
    board,
    mover,
    viewer,
    thrown: null,
    mayRoll: false,
    cube: null,
    arrows: null,
    movable: [],
    selected: null,
    targets: [],
    cursor: null,
    marks: { points: [], tone: "idea" },
    realBoard: null,
    badges: {},
    trail: [],
    pace: 0,
  };
}

/**
 * Make a side's dice, with those that `steps` used as spent.
 * @param {Side} side @param {number[]} values @param {Step[]} [steps] @param {string} [id]
 * @returns {Throw}
 */
export function throwOf(side, values, steps = [], id = "") {
  const dice = values.map((value) => ({ value, colour: side, isSpent: false }));
  for (const step of steps) {
    const used = dice.find((die) => die.value === step.die && !die.isSpent);
    if (used) used.isSpent = true;
  }
  return { side, dice, id };
}

/**
 * Show the board after a play, with its arrows.
 * @param {Picture} picture @param {Arrows["tone"]} tone
 * @returns {Scene}
 */
export function pictureScene({ board, mover, viewer, dice, steps, real_board }, tone) {
  return {
    ...plainScene(afterSteps(board, mover, steps), mover, viewer),
    thrown: throwOf(mover, dice),
    arrows: { board, mover, steps, tone },
    realBoard: real_board ?? null,
  };
}

/** A diagram shows the board before its play. @param {Diagram} diagram @returns {Scene} */
export function diagramScene({ picture, marks, badges, cube, is_error }) {
  return {
    ...pictureScene(picture, is_error ? "played" : "advice"),
    board: picture.board,
    marks: { points: marks, tone: "idea" },
    badges,
    cube: cube ? { ...cube, offeredTo: cube.is_offered ? picture.viewer : null } : null,
  };
}
