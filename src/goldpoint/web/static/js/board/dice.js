// The dice, the place to tap for a roll, and the doubling cube.

/** @import { Side } from "../wire.js" */
/** @import { Layout } from "./geometry.js" */
/** @import { Scene, Throw } from "./scenes.js" */
import { say } from "../runtime/language.js";
import { centre, diceCentre } from "./geometry.js";
import { at, svg } from "./svg.js";

/** Each face's pips lie on a 3 by 3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {Layout} layout @param {Throw} thrown
 * @param {boolean} tumbles
 */
export function dice(layout, thrown, tumbles) {
  const { x, y } = diceCentre(layout, thrown.side);
  const size = Math.min(layout.die, thrown.dice.length > 2 ? 72 : layout.die);
  return thrown.dice.map(({ value, colour, isSpent }, index) => {
    const offset = (index - (thrown.dice.length - 1) / 2) * size * 1.2;
    const pips = PIPS[value].map((cell) =>
      svg("circle", { cx: ((cell % 3) - 1) * 15, cy: (Math.floor(cell / 3) - 1) * 15, r: 5.6 }),
    );
    return svg(
      "g",
      {
        class: `die ${colour}${isSpent ? " spent" : ""}`,
        transform: `${at({ x: x + offset, y })} scale(${size / 60})`,
        "data-value": value,
        "data-control": "dice",
      },
      svg(
        "g",
        { class: tumbles ? "tumbling" : "" },
        svg("use", { href: `#die-${colour}` }),
        ...pips,
      ),
    );
  });
}

/** @param {Layout} layout @param {Side} side */
export function rollPrompt(layout, side) {
  return svg(
    "g",
    {
      class: "roll-prompt",
      transform: `${at(diceCentre(layout, side))} scale(${layout.die / 60})`,
      "data-control": "roll",
    },
    svg("rect", { x: -70, y: -26, width: 140, height: 52, rx: 26 }),
    svg("text", {}, say("board.roll")),
  );
}

/**
 * Draw the cube on the bar at its owner's end, or before the side it is offered to.
 * @param {Layout} layout @param {NonNullable<Scene["cube"]>} state
 */
export function cube(layout, { value, owner, offeredTo }) {
  const { x, y } = centre(layout.bar);
  const reach = layout.bar.height / 2 - 28;
  const direction = owner === layout.near ? 1 : -1;
  const towardsOwner = owner ? direction * reach : 0;
  const place = offeredTo
    ? `${at(diceCentre(layout, offeredTo))} scale(1.35)`
    : at({ x, y: y + towardsOwner });
  const shown = `${offeredTo ? 2 * value : value}`;
  return svg(
    "g",
    { class: "cube", transform: place, "data-control": "cube", "data-owner": owner ?? "" },
    svg("rect", { x: -23, y: -23, width: 46, height: 46, rx: 8 }),
    svg(
      "text",
      shown.length > 2 ? { textLength: 40, lengthAdjust: "spacingAndGlyphs" } : {},
      shown,
    ),
  );
}
