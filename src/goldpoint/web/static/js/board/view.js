// The page's main board, which follows the window's shape and the wish for less motion.

/** @import { Input } from "./board.js" */
/** @import { Scene } from "./scenes.js" */
import { createBoard, nearSide } from "./board.js";
import { layoutOf } from "./geometry.js";

// The same condition as the tall board in phone.css.
const tall = matchMedia("(max-aspect-ratio: 5/9)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} root @param {Input} input
 * @returns {(scene: Scene, home: "left" | "right", isPreview: boolean) => void}
 */
export function boardView(root, input) {
  const board = createBoard(root, input);
  let draw = () => {};
  tall.addEventListener("change", () => draw());
  return (scene, home, isPreview) => {
    draw = () =>
      board.show(
        reducedMotion.matches ? { ...scene, pace: 0 } : scene,
        layoutOf(tall.matches, home === "left", nearSide()),
      );
    draw();
    root.classList.toggle("previewing", isPreview);
  };
}
