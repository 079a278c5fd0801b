// Saving a board as a picture.

import { find } from "../runtime/dom.js";

const WIDTH = 1368;
/** A picture has no style sheet, so each element takes these along. */
const PROPERTIES = `display opacity fill fill-opacity stroke stroke-width stroke-opacity
  stroke-dasharray stroke-linecap stroke-linejoin font-family font-size font-weight text-anchor
  dominant-baseline paint-order transform transform-box transform-origin translate`.split(/\s+/);

/** @param {SVGSVGElement} board @param {string} name Of the file. */
export async function savePicture(board, name) {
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
  copy.prepend(find(".materials defs").cloneNode(true));
  const { width, height } = board.viewBox.baseVal;
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, Math.round((WIDTH * height) / width)];
  copy.setAttribute("width", `${canvas.width}`);
  copy.setAttribute("height", `${canvas.height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: name }).click();
}
