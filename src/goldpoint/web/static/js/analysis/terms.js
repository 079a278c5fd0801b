// This module runs the form for the dice, the cube and the score.

/** @import { SetUp } from "../wire.js" */
import { findAll } from "../runtime/dom.js";

/**
 * @param {HTMLElement} root @param {(changes: Partial<SetUp>) => void} change
 * @returns {(setUp: SetUp) => void}
 */
export function termsView(root, change) {
  /** @type {HTMLInputElement[]} */
  const controls = findAll("[name]", root);
  for (const control of controls)
    control.addEventListener("change", () => change({ [control.name]: valueOf(control) }));
  return (setUp) => {
    const { cube, length, white_score, black_score } = setUp;
    /** @type {Record<string, boolean>} */
    const applies = {
      owner: cube > 1,
      white_score: length > 0,
      black_score: length > 0,
      crawford: cube <= 1 && (white_score === length - 1) !== (black_score === length - 1),
      jacoby: cube > 0 && !length,
    };
    for (const control of controls) {
      const value = setUp[/** @type {keyof SetUp} */ (control.name)];
      if (control.type === "checkbox") control.checked = Boolean(value);
      else control.value = `${value ?? "white"}`;
      /** @type {HTMLElement} */ (control.parentElement).hidden = applies[control.name] === false;
    }
  };
}

/** @param {HTMLInputElement} control */
function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  return ["roll", "owner"].includes(control.name) ? control.value : Number(control.value);
}
