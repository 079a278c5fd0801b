// A position for a screen reader. Every point is in the numbers shown on the board.

/** @import { Board, Picture, Side } from "../wire.js" */
import { sentences } from "../runtime/language.js";
import { BAR, OFF, SIDES, opposite, pips } from "./stacks.js";
import * as words from "./words.js";

/** @param {Board} board @param {Side} viewer @param {{value: number, owner: Side | null} | null} cube */
export function positionInWords(board, viewer, cube) {
  const sides = SIDES.map((side) => {
    const stacks = board[side].flatMap((count, point) =>
      count ? [words.stack(count, numberShown(point, side, viewer))] : [],
    );
    return words.holdings(side, stacks.reverse(), pips(board[side]));
  });
  return sentences(words.inNumbersOf(viewer), ...sides, cube ? words.cubePlace(cube) : "");
}

/** @param {Picture} picture */
export const stepsInWords = ({ steps, mover, viewer }) =>
  words.stepList(
    steps.map(({ origin, target, hit }) => ({
      origin: numberShown(origin, mover, viewer),
      target: numberShown(target, mover, viewer),
      hit,
    })),
  );

/** @param {number} point @param {Side} side @param {Side} viewer */
const numberShown = (point, side, viewer) =>
  side === viewer || point === BAR || point === OFF ? point : opposite(point);
