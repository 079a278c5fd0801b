// The one board, for games and diagrams alike. It draws scenes and reports gestures.

/** @import { Layout } from "./geometry.js" */
/** @import { Scene } from "./scenes.js" */
import { onChange } from "../runtime/dom.js";
import { arrows } from "./arrows.js";
import { createCheckers } from "./checkers.js";
import { cube, dice, rollPrompt } from "./dice.js";
import { tapCounter } from "./echoes.js";
import { layoutOf, placeAt } from "./geometry.js";
import { glows, overlays } from "./overlays.js";
import { listen } from "./pointer.js";
import { numbers, surface } from "./surface.js";
import { svg } from "./svg.js";

/**
 * Points are in the numbering of the scene's mover.
 * @typedef {object} Input
 * @property {(point: number, control: string | undefined) => void} tap
 *   `control` is "roll", "dice", "cube" or "badge" if the tap was on one of those.
 * @property {(point: number) => void} lift The checker follows if the next scene selects it.
 * @property {(point: number | null) => void} drop
 * @property {boolean} [countsDoubleClicks] As two taps. Otherwise a double click is one.
 */

/** Find the side from which this page's boards are seen. */
export const nearSide = () =>
  document.documentElement.dataset.near === "black" ? "black" : "white";

/** Lay a board flat, with its homes on the learner's chosen side. */
const usualLayout = () =>
  layoutOf(false, document.documentElement.dataset.home === "left", nearSide());

/** @param {HTMLElement} root @param {Input} [input] */
export function createBoard(root, input) {
  const [ground, labels, lights, cubes, pieces, signs, lines] = Array.from({ length: 7 }, () =>
    svg("g"),
  );
  ground.classList.add("ground");
  const picture = svg("svg", { class: "board", "aria-hidden": "true" });
  picture.append(ground, labels, lights, cubes, pieces, signs, lines);
  root.append(picture);
  const checkers = createCheckers(pieces);
  /** @type {{scene: Scene, layout: Layout} | null} */
  let shown = null;

  const drawSurface = onChange((/** @type {Layout} */ layout) => {
    picture.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    picture.classList.toggle("tall", layout.tall);
    ground.replaceChildren(...surface(layout));
  });
  const drawNumbers = onChange(
    (/** @type {Layout} */ layout, /** @type {Scene["viewer"]} */ viewer) =>
      labels.replaceChildren(...numbers(layout, viewer)),
  );
  const drawDice = onChange(
    (
      /** @type {Layout} */ layout,
      /** @type {Scene["thrown"]} */ thrown,
      /** @type {Scene["mover"] | null} */ roller,
    ) => {
      const isNew = Boolean(shown?.scene.pace && thrown?.id && thrown.id !== lastThrow);
      lastThrow = thrown?.id || lastThrow;
      cubes.replaceChildren(
        ...(thrown ? dice(layout, thrown, isNew) : []),
        ...(roller ? [rollPrompt(layout, roller)] : []),
      );
    },
  );
  let lastThrow = "";

  if (input) connect(picture, input, checkers, () => shown);

  return {
    /** @param {Scene} scene @param {Layout} [layout] */
    show(scene, layout = usualLayout()) {
      const isReshaped =
        shown?.layout.tall !== layout.tall || shown.layout.mirrored !== layout.mirrored;
      drawSurface(layout);
      drawNumbers(layout, scene.viewer);
      drawDice(layout, scene.thrown, scene.mayRoll ? scene.mover : null);
      checkers.show(layout, isReshaped ? { ...scene, pace: 0 } : scene);
      lights.replaceChildren(...glows(layout, scene));
      signs.replaceChildren(
        ...overlays(layout, scene),
        ...(scene.cube ? [cube(layout, scene.cube)] : []),
      );
      lines.replaceChildren(...(scene.arrows ? arrows(layout, scene.arrows) : []));
      shown = { scene, layout };
    },
  };
}

/**
 * @param {SVGSVGElement} picture @param {Input} input
 * @param {ReturnType<typeof createCheckers>} checkers
 * @param {() => {scene: Scene, layout: Layout} | null} current
 */
function connect(picture, input, checkers, current) {
  /** @type {number | null} */
  let lifted = null;

  /** @param {import("./geometry.js").Spot | null} spot */
  function place(spot) {
    const shown = current();
    return shown && spot && placeAt(shown.layout, shown.scene.mover, spot);
  }

  const count = tapCounter();

  listen(picture, {
    tap(spot, control, { timeStamp, pointerType }) {
      const point = place(spot);
      const tap = { point, control, time: timeStamp, isMouse: pointerType === "mouse" };
      const times = input.countsDoubleClicks ? 1 : count(tap);
      for (let done = 0; point !== null && done < times; done++) input.tap(point, control);
    },
    lift(spot) {
      lifted = place(spot);
      if (lifted !== null) input.lift(lifted);
    },
    drag(spot) {
      const scene = current()?.scene;
      if (lifted !== null && scene?.selected === lifted) checkers.hold(scene.mover, lifted, spot);
    },
    drop(spot) {
      checkers.release();
      input.drop(place(spot));
    },
  });
}
