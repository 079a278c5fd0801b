/** @import { Settings } from "../wire.js" */
/** @import { SettingsAction } from "./state.js" */
import { findAll, onChange } from "../runtime/dom.js";

/**
 * Bind each control to its setting.
 * @param {HTMLElement} root @param {(action: SettingsAction) => void} dispatch
 * @returns {(settings: Settings) => void}
 */
export function settingsView(root, dispatch) {
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  const controls = findAll("[data-setting]", root);
  for (const control of controls) {
    control.addEventListener("change", () => {
      const value = control instanceof HTMLInputElement ? control.checked : control.value;
      dispatch({ type: "set", changes: { [control.name]: value } });
    });
  }
  // Only on a change, since the menu's own button may have switched the theme meanwhile.
  const dress = onChange((/** @type {string} */ theme, /** @type {string} */ home) =>
    Object.assign(document.documentElement.dataset, { theme, home }),
  );
  return (settings) => {
    dress(settings.theme, settings.home);
    for (const control of controls) {
      const value = settings[/** @type {keyof Settings} */ (control.name)];
      if (control instanceof HTMLInputElement) control.checked = Boolean(value);
      else control.value = `${value}`;
    }
  };
}
