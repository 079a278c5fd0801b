// Choosing the messages for sides, places, moves and positions.

/** @import { Board, Picture, Side } from "../wire.js" */
import { message, say, sentences } from "../runtime/language.js";
import { BAR, OFF, SIDES, opposite, pips } from "./stacks.js";

/** @param {Side} side */
export const sideName = (side) => message(`side.${side}`);

/** @param {number[]} dice */
export const rollName = (dice) => `${dice[0]}-${dice[1]}`;

/** @param {number} point */
export function placeName(point) {
  if (point === BAR) return message("board.place.bar");
  return point === OFF ? message("board.place.tray") : message("board.place.point", { point });
}

/** @param {number} point */
const shortPlaceName = (point) =>
  point === BAR ? message("board.short_place.bar") : message("board.short_place.point", { point });

/** @param {{origin: number, target: number, hit: boolean}} step */
function stepName(step) {
  const [origin, target] = [step.origin, step.target].map(shortPlaceName);
  if (step.target === OFF) return say("board.step.off", { origin });
  return step.hit
    ? say("board.step.hit", { origin, target })
    : say("board.step.plain", { origin, target });
}

/** @param {{origin: number, target: number, hit: boolean}[]} steps At least one. */
export const stepList = (steps) =>
  steps.map(stepName).reduce((earlier, step) => say("board.step.next", { earlier, step }));

/**
 * Word a position for a screen reader, in the board's numbers.
 * @param {Board} board @param {Side} viewer @param {{value: number, owner: Side | null} | null} cube
 */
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
