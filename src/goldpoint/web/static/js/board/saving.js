// This module saves a board as a picture.

import { find } from "../runtime/dom.js";

const [WIDTH, CAPTION_HEIGHT] = [1368, 64];
/** A picture has no style sheet, so each element takes these along. */
const PROPERTIES = `display opacity fill fill-opacity stroke stroke-width stroke-opacity
  stroke-dasharray stroke-linecap stroke-linejoin font-family font-size font-weight text-anchor
  dominant-baseline paint-order transform transform-box transform-origin translate`.split(/\s+/);

/** These help to make a move on the screen, and are no part of the position. */
const AIDS =
  ".ring.movable, .ring.selected, .ring.target, .ring.cause, .glow.target, .glow.cause, .cursor";

/** @param {SVGSVGElement} board @param {string} name Of the file. @param {string} caption */
export async function savePicture(board, name, caption) {
  const copy = /** @type {SVGSVGElement} */ (board.cloneNode(true));
  const copies = [...copy.querySelectorAll("*")];
  board.querySelectorAll("*").forEach((element, index) => {
    const [style, own] = [
      getComputedStyle(element),
      /** @type {SVGElement} */ (copies[index]).style,
    ];
    for (const property of PROPERTIES) {
      const value = style.getPropertyValue(property);
      if (value !== "none" || property !== "transform") own.setProperty(property, value);
    }
  });
  for (const aid of copy.querySelectorAll(AIDS)) aid.remove();
  copy.prepend(find(".materials defs").cloneNode(true));
  const { width, height } = board.viewBox.baseVal;
  const canvas = document.createElement("canvas");
  const boardHeight = Math.round((WIDTH * height) / width);
  [canvas.width, canvas.height] = [WIDTH, boardHeight + CAPTION_HEIGHT];
  copy.setAttribute("width", `${WIDTH}`);
  copy.setAttribute("height", `${boardHeight}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  Object.assign(pen, { fillStyle: "black", font: "28px sans-serif", textAlign: "center" });
  pen.fillText(caption, WIDTH / 2, boardHeight + 0.65 * CAPTION_HEIGHT, WIDTH);
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: name }).click();
}
