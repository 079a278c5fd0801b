// A play drawn as arrows, one for each step.

/** @import { Step } from "../wire.js" */
/** @import { Layout, Spot } from "./geometry.js" */
/** @import { Arrows } from "./scenes.js" */
import { CHECKER, checkerSpot, shownAtMost } from "./geometry.js";
import { afterSteps } from "./stacks.js";
import { at, svg } from "./svg.js";

const HEAD = 22;
const BESIDE_NUMBER = 20;

/** @param {Layout} layout @param {Arrows} play */
export function arrows(layout, { board, mover, steps, tone }) {
  const after = afterSteps(board, mover, steps)[mover];
  /** Move a mark off a high stack's count. @param {Spot} spot @param {number} point */
  const clearOfCount = ({ x, y }, point) =>
    after[point] > shownAtMost(point) ? { x: x + BESIDE_NUMBER, y: y - BESIDE_NUMBER } : { x, y };
  return steps.map((step, index) => {
    const counts = afterSteps(board, mover, steps.slice(0, index))[mover];
    const from = checkerSpot(layout, mover, step.origin, counts[step.origin] - 1);
    const to = checkerSpot(layout, mover, step.target, counts[step.target]);
    const group = { class: `arrow ${tone}`, "data-step": `${step.origin}/${step.target}` };
    if (tone === "trace") {
      const [ring, dot] = [clearOfCount(from, step.origin), clearOfCount(to, step.target)];
      return trace(group, ring, dot, step, steps);
    }
    const bend = control(layout, from, to);
    const [tail, tip] = [towards(from, bend, 10), towards(to, bend, 8)];
    const neck = towards(tip, bend, HEAD);
    const [dx, dy] = [(tip.y - neck.y) * 0.62, (neck.x - tip.x) * 0.62];
    const shaft = `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`;
    const head = `M${tip.x} ${tip.y}L${neck.x + dx} ${neck.y + dy}L${neck.x - dx} ${neck.y - dy}z`;
    return svg(
      "g",
      group,
      svg("circle", { transform: at(from), r: CHECKER / 2 - 3, class: "ghost" }),
      svg("path", { d: shaft, class: "shaft outline" }),
      svg("path", { d: head, class: "head" }),
      svg("path", { d: shaft, class: "shaft" }),
    );
  });
}

/**
 * Ring where a checker set out, and dot where it ended.
 * @param {Record<string, string>} group @param {Spot} from @param {Spot} to
 * @param {Step} step @param {Step[]} steps
 */
function trace(group, from, to, step, steps) {
  const index = steps.indexOf(step);
  const setsOut = !steps.slice(0, index).some(({ target }) => target === step.origin);
  const ends = !steps.slice(index + 1).some(({ origin }) => origin === step.target);
  return svg(
    "g",
    group,
    ...(setsOut ? [svg("circle", { transform: at(from), r: 7, class: "ghost" })] : []),
    ...(ends ? [svg("circle", { transform: at(to), r: 7, class: "head" })] : []),
  );
}

/** Bow an arrow to the middle, clear of the stacks.
 * @param {Layout} layout @param {Spot} from @param {Spot} to */
function control(layout, from, to) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const inwards = Math.sign(layout.height / 2 - middle.y);
  const crosses = (from.y - layout.height / 2) * (to.y - layout.height / 2) < 0;
  const bow = crosses ? 0 : 30 + Math.abs(from.x - to.x) * 0.22;
  return { x: middle.x, y: middle.y + inwards * bow };
}

/** @param {Spot} from @param {Spot} to @param {number} distance */
function towards(from, to, distance) {
  const part = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}
