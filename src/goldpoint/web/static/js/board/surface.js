// The parts of the board that do not move: wood, felt, points and their numbers.

/** @import { Side } from "../wire.js" */
/** @import { Box, Layout } from "./geometry.js" */
import { BAND, CHECKER, STACK_LIMIT, centre, isTop, placeBox } from "./geometry.js";
import { svg } from "./svg.js";

const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

/** @param {Layout} layout */
export function surface(layout) {
  const { width, height, bar, halves, trays } = layout;
  const whole = { width, height, rx: layout.tall ? 14 : 18 };
  const seam = centre(bar).x;
  return [
    svg("rect", { ...whole, fill: "url(#wood)" }),
    svg("rect", { ...whole, fill: "url(#grain)" }),
    svg("rect", { ...whole, class: "bevel" }),
    svg("path", { d: `M${seam} ${bar.y - BAND}v${bar.height + 2 * BAND}`, class: "seam" }),
    ...[0.12, 0.88].map((part) =>
      svg("use", { href: "#hinge", x: seam, y: bar.y + bar.height * part }),
    ),
    ...halves.map((half) => svg("rect", { ...half, fill: "url(#felt)" })),
    ...POINTS.map((point) =>
      svg("path", {
        d: triangle(layout, layout.near, point),
        class: point % 2 ? "point odd" : "point even",
      }),
    ),
    ...halves.map((half) => svg("rect", { ...half, fill: "url(#weave)" })),
    ...Object.values(trays).map((tray) => svg("rect", { ...tray, rx: 5, class: "tray" })),
    ...[...halves, ...Object.values(trays)].flatMap(recess),
  ];
}

/** @param {Layout} layout @param {Side} side @param {number} point */
function triangle(layout, side, point) {
  const { x, y, width, height } = placeBox(layout, side, point);
  const top = isTop(layout, side, point);
  const length = (STACK_LIMIT * CHECKER - 8) * (top ? 1 : -1);
  return `M${x + 1} ${top ? y : y + height}h${width - 2}l${1 - width / 2} ${length}z`;
}

/** @param {Layout} layout @param {Side} viewer */
export function numbers(layout, viewer) {
  return POINTS.map((point) => {
    const box = placeBox(layout, viewer, point);
    const y = isTop(layout, viewer, point) ? box.y - BAND / 2 : box.y + box.height + BAND / 2;
    const kind = point <= 6 ? "number home" : "number";
    return svg("text", { x: centre(box).x, y, class: kind }, `${point}`);
  });
}

/** Draw the frame's shadow in a hollow. @param {Box} box */
function recess(box) {
  return [
    svg("rect", { ...box, height: 14, fill: "url(#shade-down)" }),
    svg("rect", { ...box, width: 10, fill: "url(#shade-right)" }),
    svg("rect", { ...box, rx: 2, class: "lip" }),
  ];
}
