/** @import { Context, View } from "./view.js" */
import { createBoard } from "../../board/board.js";
import { layoutOf } from "../../board/geometry.js";
import { find } from "../../runtime/dom.js";
import { sceneOf } from "../scene.js";
import { isEntering, isRolling } from "../state.js";

// The same condition as the upright layout in game.css.
const upright = matchMedia("(max-aspect-ratio: 1/1)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} root @param {Context} context @returns {View} */
export function boardView(root, { dispatch, current }) {
  const board = createBoard(root, {
    tap(point, control) {
      if (control === "roll") dispatch({ type: "roll" });
      else if (control === "cube" && !isEntering(current())) dispatch({ type: "double" });
      else if (control === "badge" && current().selected === null) find("#danger-total").click();
      else if (control === "dice" && isEntering(current())) dispatch({ type: "swap" });
      else if (control !== "dice" || !isRolling(current())) dispatch({ type: "tap", point });
    },
    lift: (point) => dispatch({ type: "lift", point }),
    drop: (point) => dispatch({ type: "drop", point }),
  });

  /** @type {View} */
  function draw(state) {
    const scene = sceneOf(state);
    board.show(
      reducedMotion.matches ? { ...scene, pace: 0 } : scene,
      layoutOf(upright.matches, state.settings.home === "left"),
    );
    root.classList.toggle("previewing", Boolean(state.study ?? state.preview));
  }
  upright.addEventListener("change", () => draw(current()));
  return draw;
}
