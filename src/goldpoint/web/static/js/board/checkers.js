// Thirty persistent checkers, which glide to wherever the next scene has them.

/** @import { Side } from "../wire.js" */
/** @import { Layout, Spot } from "./geometry.js" */
/** @import { Scene } from "./scenes.js" */
import { checkerSpot } from "./geometry.js";
import { BAR, OFF, SIDES, opposite, transfers } from "./stacks.js";
import { svg } from "./svg.js";

/** @typedef {{node: SVGGElement, spot: Spot | null, isHeld: boolean}} Checker */

/** @param {Spot} spot */
const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @param {SVGGElement} layer */
export function createCheckers(layer) {
  /** @type {Partial<Record<Side, Checker[][]>>} */
  const stacks = {};

  /** @param {Side} side @returns {Checker} */
  function newChecker(side) {
    const node = svg(
      "g",
      { class: `checker ${side}` },
      svg("use", { href: `#checker-${side}`, class: "face" }),
      svg("use", { href: `#slab-${side}`, class: "slab" }),
    );
    layer.append(node);
    return { node, spot: null, isHeld: false };
  }

  /** @param {Layout} layout @param {Scene} scene @param {Side} side */
  function showSide(layout, scene, side) {
    const counts = scene.board[side];
    const own = (stacks[side] ??= counts.map((count) =>
      Array.from({ length: count }, () => newChecker(side)),
    ));
    /** @type {Map<Checker, number>} */
    const origins = new Map();
    const before = own.map((stack) => stack.length);
    for (const [from, to] of transfers(before, counts)) {
      const checker = /** @type {Checker} */ (own[from].pop());
      own[to].push(checker);
      origins.set(checker, from);
      layer.append(checker.node);
    }
    own.forEach((stack, point) =>
      stack.forEach((checker, index) => {
        checker.node.dataset.point = `${point}`;
        checker.node.classList.toggle("off", point === OFF);
        if (checker.isHeld && scene.selected === point) return;
        const origin = origins.get(checker);
        const journey = plan(layout, scene, side, checker.isHeld ? undefined : origin, point);
        glide(checker, [...journey.stops, checkerSpot(layout, side, point, index)], journey);
      }),
    );
  }

  return {
    /** @param {Layout} layout @param {Scene} scene */
    show(layout, scene) {
      for (const side of SIDES) showSide(layout, scene, side);
    },

    /**
     * Carry a place's top checker with the pointer. It stays there while the place is selected.
     * @param {Side} side @param {number} point @param {Spot} spot
     */
    hold(side, point, spot) {
      const checker = stacks[side]?.[point].at(-1);
      if (!checker) return;
      if (!checker.isHeld) layer.append(checker.node);
      for (const animation of checker.node.getAnimations()) animation.cancel();
      Object.assign(checker, { spot, isHeld: true });
      checker.node.classList.add("held");
      checker.node.style.transform = translation(spot);
    },

    /** Let go, so that the next scene puts the checker down. */
    release() {
      for (const checker of Object.values(stacks).flat(2)) checker.isHeld = false;
    },
  };
}

/**
 * A checker stops wherever its steps did, and one that is hit waits for the hitter to arrive.
 * @param {Layout} layout @param {Scene} scene @param {Side} side
 * @param {number | undefined} origin @param {number} target
 */
function plan(layout, { trail, mover, pace, board }, side, origin, target) {
  const steps = side === mover && trail[0]?.origin === origin ? trail : [];
  const isOneWay = steps.every((step, index) => !index || step.origin === steps[index - 1].target);
  const stops = (isOneWay ? steps.slice(0, -1) : []).map(({ target: stop }) =>
    checkerSpot(layout, side, stop, board[side][stop]),
  );
  const hitAt = trail.findIndex((step) => step.hit && opposite(step.target) === origin);
  const delay = side !== mover && target === BAR ? (hitAt + 0.7) * pace : 0;
  return { stops, pace, delay: Math.max(delay, 0) };
}

/** @param {Checker} checker @param {Spot[]} way @param {{pace: number, delay: number}} timing */
function glide(checker, way, { pace, delay }) {
  const { node, spot: start } = checker;
  const end = way[way.length - 1];
  const wasHeld = node.classList.contains("held");
  node.classList.remove("held");
  Object.assign(checker, { spot: end, isHeld: false });
  if (start?.x === end.x && start.y === end.y) return;
  node.style.transform = translation(end);
  for (const animation of node.getAnimations()) animation.cancel();
  if (!start || !pace) return;
  const frames = (wasHeld ? [start, end] : [start, ...way]).map((spot) => ({
    transform: translation(spot),
    easing: "ease-in-out",
  }));
  const duration = wasHeld ? pace / 3 : pace * way.length;
  node.animate(frames, { duration, delay, fill: "backwards" });
}
