// Where things are on the board, in the units of its viewBox.

/** @import { Side } from "../wire.js" */
import { BAR, OFF, opposite } from "./stacks.js";

/**
 * @typedef {{x: number, y: number}} Spot
 * @typedef {Spot & {width: number, height: number}} Box
 * @typedef {object} Layout
 * @property {boolean} tall The trays lie above and below, which suits an upright phone.
 * @property {boolean} mirrored The home boards are on the left.
 * @property {Side} near The side whose home board is at the bottom.
 * @property {number} width
 * @property {number} height
 * @property {Box[]} halves The felt: the outer boards, then the home boards.
 * @property {Box} bar
 * @property {Record<Side, Box>} trays
 * @property {number} die A die's edge.
 */

const POINT_WIDTH = 62;
export const CHECKER = 58;
export const BAND = 34;
export const STACK_LIMIT = 5;
const BAR_LIMIT = 3;
const HALF = 6 * POINT_WIDTH;
const SLAB_PITCH = 18;

/**
 * @param {boolean} [tall] @param {boolean} [mirrored] @param {Side} [near]
 * @returns {Layout}
 */
export function layoutOf(tall = false, mirrored = false, near = "white") {
  const [edge, barWidth, top, depth] = tall ? [8, 50, 94, 690] : [16, 58, BAND, 660];
  const right = edge + 2 * HALF + barWidth;
  const [width, height] = [right + edge + (tall ? 0 : 78), 2 * top + depth];
  /** @param {number} x @param {number} y @param {number} across @param {number} down */
  const box = (x, y, across, down) => ({
    x: mirrored ? width - x - across : x,
    y,
    width: across,
    height: down,
  });
  const length = 15 * SLAB_PITCH + 8;
  const [upper, lower] = tall
    ? [box(right - length, 10, length, 50), box(right - length, height - 60, length, 50)]
    : [box(right + 16, top, 62, length), box(right + 16, top + depth - length, 62, length)];
  const trays = near === "white" ? { black: upper, white: lower } : { white: upper, black: lower };
  return {
    tall,
    mirrored,
    near,
    width,
    height,
    halves: [box(edge, top, HALF, depth), box(right - HALF, top, HALF, depth)],
    bar: box(edge + HALF, top, barWidth, depth),
    trays,
    die: tall ? 80 : 60,
  };
}

/** @param {Box} box @returns {Spot} */
export const centre = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** Tell whether one of `side`'s places is in the upper half.
 * @param {Layout} layout @param {Side} side @param {number} point */
export const isTop = (layout, side, point) => point > 12 === (side === layout.near);

/**
 * Find the whole area of one of `side`'s places.
 * @param {Layout} layout @param {Side} side @param {number} point
 * @returns {Box}
 */
export function placeBox(layout, side, point) {
  if (point === OFF) return layout.trays[side];
  const height = layout.bar.height / 2;
  const y = layout.bar.y + (isTop(layout, side, point) ? 0 : height);
  if (point === BAR) return { ...layout.bar, y, height };
  const fromHomeEdge = Math.min(point, opposite(point)) - 1;
  const column = layout.mirrored ? fromHomeEdge % 6 : 5 - (fromHomeEdge % 6);
  const half = layout.halves[fromHomeEdge < 6 ? 1 : 0];
  return { x: half.x + column * POINT_WIDTH, y, width: POINT_WIDTH, height };
}

/** Count the checkers that a place shows before it shows a number. @param {number} point */
export function shownAtMost(point) {
  if (point === OFF) return 15;
  return point === BAR ? BAR_LIMIT : STACK_LIMIT;
}

/**
 * Find the centre of a stack's checker at `index`.
 * @param {Layout} layout @param {Side} side @param {number} point @param {number} index
 * @returns {Spot}
 */
export function checkerSpot(layout, side, point, index) {
  const box = placeBox(layout, side, point);
  const { x, y } = centre(box);
  const rank = Math.min(index, shownAtMost(point) - 1) + 0.5;
  const top = isTop(layout, side, point);
  if (point === OFF && layout.tall) {
    const along = 4 + rank * SLAB_PITCH;
    return { x: layout.mirrored ? box.x + along : box.x + box.width - along, y };
  }
  if (point === BAR) {
    const fromMiddle = 40 + rank * CHECKER;
    return { x, y: centre(layout.bar).y + (top ? -fromMiddle : fromMiddle) };
  }
  const inset = point === OFF ? 4 + rank * SLAB_PITCH : 1 + rank * CHECKER;
  return { x, y: top ? box.y + inset : box.y + box.height - inset };
}

/**
 * Find where the next checker goes: on a full point, past the stack.
 * @param {Layout} layout @param {Side} side @param {number} point @param {number} count
 * @returns {Spot}
 */
export function landingSpot(layout, side, point, count) {
  const { x, y } = checkerSpot(layout, side, point, count);
  if (point === OFF || count < STACK_LIMIT) return { x, y };
  return { x, y: y + (isTop(layout, side, point) ? CHECKER : -CHECKER) };
}

/**
 * Find the place under a spot, in `side`'s numbers. A point includes its label.
 * @param {Layout} layout @param {Side} side @param {Spot} spot
 * @returns {number | null}
 */
export function placeAt(layout, side, { x, y }) {
  const { bar, halves, trays, tall } = layout;
  const slack = CHECKER / 2;
  if (x < -slack || x > layout.width + slack || y < -slack || y > layout.height + slack)
    return null;
  /** @param {Box} box @param {number} [margin] */
  const spans = (box, margin = 0) => x >= box.x - margin && x < box.x + box.width + margin;
  if (tall && Math.abs(y - centre(bar).y) > bar.height / 2 + BAND * 0.7) return OFF;
  if (!tall && !halves.some((half) => spans(half, 6)) && spans(trays.white, 50)) return OFF;
  if (spans(bar)) return BAR;
  const top = y < centre(bar).y;
  const row = Array.from({ length: 24 }, (_, index) => index + 1).filter(
    (point) => isTop(layout, side, point) === top,
  );
  /** @param {number} point */
  const distance = (point) => Math.abs(centre(placeBox(layout, side, point)).x - x);
  return row.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}

/**
 * Put a side's dice in the half to its right.
 * @param {Layout} layout @param {Side} side
 */
export function diceCentre(layout, side) {
  return centre(layout.halves[(side === layout.near) === layout.mirrored ? 0 : 1]);
}
