// Choosing the messages for sides, places and moves.

/** @import { Side } from "../wire.js" */
import { message, say } from "../runtime/language.js";
import { BAR, OFF } from "./stacks.js";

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
export const shortPlaceName = (point) =>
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
