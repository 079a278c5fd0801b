/** @import { Settings } from "../../wire.js" */
/** @import { Context, View } from "./view.js" */
import { findAll } from "../../dom.js";

/** Every switch that is bound to a setting. @param {HTMLElement} root @param {Context} context @returns {View} */
export function settingsView(root, { dispatch }) {
  /** @type {HTMLInputElement[]} */
  const switches = findAll("input[data-setting]", root);
  for (const input of switches) {
    input.addEventListener("change", () =>
      dispatch({ type: "set", changes: { [input.name]: input.checked } }),
    );
  }
  return ({ settings }) => {
    for (const input of switches) {
      input.checked = Boolean(settings[/** @type {keyof Settings} */ (input.name)]);
    }
  };
}
