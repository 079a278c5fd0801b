// A position for a screen reader. Every point is in the numbers shown on the board.

/** @import { Board, Picture, Side } from "../wire.js" */
import { say, sentences } from "../runtime/language.js";
import { BAR, OFF, SIDES, opposite, pips } from "./stacks.js";
import { shortPlaceName, sideName, stepList } from "./words.js";

/** @param {Board} board @param {Side} viewer @param {{value: number, owner: Side | null} | null} cube */
export function positionInWords(board, viewer, cube) {
  const sides = SIDES.map((side) => {
    const stacks = board[side]
      .flatMap((count, point) => (count ? [stack(count, numberShown(point, side, viewer))] : []))
      .reduceRight((earlier, stack) => say("board.position.next", { earlier, stack }));
    return say("board.position.holdings", {
      side: sideName(side),
      stacks,
      count: pips(board[side]),
    });
  });
  const numbers = say("board.position.numbers", { side: sideName(viewer) });
  return sentences(numbers, ...sides, cube ? cubePlace(cube) : "");
}

/** @param {number} count @param {number} point */
const stack = (count, point) =>
  point === OFF
    ? say("board.position.borne_off", { count })
    : say("board.position.stack", { count, place: shortPlaceName(point) });

/** @param {{value: number, owner: Side | null}} cube */
const cubePlace = ({ value, owner }) =>
  owner
    ? say("board.position.cube_owned", { value, side: sideName(owner) })
    : say("board.position.cube_centred", { value });

/** @param {Picture} picture */
export const stepsInWords = ({ steps, mover, viewer }) =>
  stepList(
    steps.map(({ origin, target, hit }) => ({
      origin: numberShown(origin, mover, viewer),
      target: numberShown(target, mover, viewer),
      hit,
    })),
  );

/** @param {number} point @param {Side} side @param {Side} viewer */
const numberShown = (point, side, viewer) =>
  side === viewer || point === BAR || point === OFF ? point : opposite(point);
