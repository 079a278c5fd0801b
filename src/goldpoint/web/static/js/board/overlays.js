// What is drawn under and over the checkers: lit points, rings, counts and badges.

/** @import { Board, Side } from "../wire.js" */
/** @import { Layout } from "./geometry.js" */
/** @import { Scene } from "./scenes.js" */
import { CHECKER, checkerSpot, isTop, landingSpot, placeBox, shownAtMost } from "./geometry.js";
import { BAR, OFF, SIDES, opponent, opposing, opposite } from "./stacks.js";
import { at, svg } from "./svg.js";

/** Light points from under the checkers. @param {Layout} layout @param {Scene} scene */
export function glows(layout, { mover, targets, marks }) {
  /** @param {number} point @param {string} tone */
  const glow = (point, tone) => {
    const fade = isTop(layout, mover, point) === (point !== BAR) ? "down" : "up";
    return svg("rect", {
      ...placeBox(layout, mover, point),
      class: `glow ${tone}`,
      fill: `url(#glow-${tone}-${fade})`,
      "data-point": point,
    });
  };
  return [
    ...targets.map((point) => glow(point, "target")),
    ...marks.points.map((point) => glow(point, marks.tone)),
  ];
}

/** @param {Layout} layout @param {Scene} scene */
export function overlays(layout, scene) {
  const { board, mover, selected, targets, movable, marks, realBoard, badges, cursor } = scene;
  /** @param {Side} side @param {number} point @param {number} index @param {string} kind */
  const ring = (side, point, index, kind) =>
    svg("circle", {
      transform: at((kind === "target" ? landingSpot : checkerSpot)(layout, side, point, index)),
      r: point === OFF ? 14 : CHECKER / 2 - 1,
      class: `ring ${kind}`,
      "data-point": point,
    });
  /** @param {number} point @param {string} kind */
  const onTop = (point, kind) => ring(mover, point, board[mover][point] - 1, kind);
  /** Ring either side's checkers on a place. @param {number} point */
  const marked = (point) => {
    const isTheirs = !board[mover][point] && opposing(board, mover, point) > 0;
    const side = isTheirs ? opponent(mover) : mover;
    const place = isTheirs && point !== BAR ? opposite(point) : point;
    const shown = point === OFF ? 0 : Math.min(board[side][place], shownAtMost(place));
    return Array.from({ length: shown }, (_, index) => ring(side, place, index, marks.tone));
  };
  /** Ring checkers that have come, and outline those that have gone. @param {Board} real */
  const changes = (real) =>
    SIDES.flatMap((side) =>
      board[side].flatMap((count, point) => {
        const [fewer, more] = [count, real[side][point]].sort((a, b) => a - b);
        const shown = point === OFF ? 0 : Math.min(more, shownAtMost(point));
        const changed = Math.min(more - fewer, shown);
        return Array.from({ length: changed }, (_, index) =>
          ring(side, point, shown - 1 - index, count === more ? "idea" : "idea gone"),
        );
      }),
    );
  return [
    ...movable.filter((point) => point !== selected).map((point) => onTop(point, "movable")),
    ...(selected === null ? [] : [onTop(selected, "selected")]),
    ...targets.map((point) => ring(mover, point, board[mover][point], "target")),
    ...(realBoard ? changes(realBoard) : marks.points.flatMap(marked)),
    ...(cursor === null
      ? []
      : [
          svg("rect", {
            ...placeBox(layout, mover, cursor),
            rx: 8,
            class: "cursor",
            "data-point": cursor,
          }),
        ]),
    ...SIDES.flatMap((side) => counts(layout, board[side], side)),
    ...Object.entries(badges)
      .filter(([point]) => !targets.includes(Number(point)))
      .map(([point, shots]) => badge(layout, mover, Number(point), shots)),
  ];
}

/** Number the stacks that are too high to draw.
 * @param {Layout} layout @param {number[]} stacks @param {Side} side */
function counts(layout, stacks, side) {
  return stacks.flatMap((count, point) => {
    if (count <= shownAtMost(point)) return [];
    const spot = checkerSpot(layout, side, point, count);
    return [svg("text", { ...spot, class: `count ${side}` }, `${count}`)];
  });
}

/** @param {Layout} layout @param {Side} side @param {number} point @param {number} shots */
function badge(layout, side, point, shots) {
  const { x, y } = checkerSpot(layout, side, point, 0);
  const spot = { x, y: y + (isTop(layout, side, point) ? 1 : -1) * (CHECKER - 4) };
  return svg(
    "g",
    {
      class: `badge ${shots ? "exposed" : "safe"}`,
      transform: at(spot),
      "data-point": point,
      "data-control": "badge",
    },
    svg("rect", { x: -26, y: -19, width: 52, height: 38, rx: 19 }),
    svg("text", {}, `${shots}`),
  );
}
