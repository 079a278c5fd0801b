// Taps and drags, from a mouse, a finger or a pen.

/** @import { Spot } from "./geometry.js" */

/**
 * @typedef {object} Gestures
 * @property {(spot: Spot, control: string | undefined, press: PointerEvent) => void} tap
 * @property {(start: Spot) => void} lift
 * @property {(spot: Spot) => void} drag
 * @property {(spot: Spot | null) => void} drop Null if the browser took the pointer away.
 */

/** A tap becomes a drag after this many pixels. A finger wobbles more than a mouse. */
const SLOP = { mouse: 5, other: 9 };

/** @param {SVGSVGElement} root @param {Gestures} gestures */
export function listen(root, gestures) {
  /** @type {{start: PointerEvent, control: string | undefined, isDrag: boolean} | null} */
  let press = null;

  /** @param {PointerEvent} event */
  const spotOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM()?.inverse());

  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const control = /** @type {Element} */ (event.target).closest("[data-control]");
    press = {
      start: event,
      control: control?.getAttribute("data-control") ?? undefined,
      isDrag: false,
    };
    root.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { start } = press;
    const travel = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (!press.isDrag && travel > (event.pointerType === "mouse" ? SLOP.mouse : SLOP.other)) {
      press.isDrag = true;
      gestures.lift(spotOf(start));
    }
    if (press.isDrag) gestures.drag(spotOf(event));
  });

  root.addEventListener("pointerup", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { start, control, isDrag } = press;
    press = null;
    if (isDrag) gestures.drop(spotOf(event));
    else gestures.tap(spotOf(start), control, start);
  });

  root.addEventListener("pointercancel", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    if (press.isDrag) gestures.drop(null);
    press = null;
  });

  // A long press would otherwise open the phone's menu in the middle of a drag.
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());
}
