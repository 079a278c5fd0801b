// The learner's settings. A change holds at once, and is saved in the background.

/** @import { Effect } from "../runtime/effects.js" */
/** @import { Settings } from "../wire.js" */

/**
 * @typedef {{values: Settings, unsaved: Partial<Settings>}} SettingsState
 * @typedef {{type: "set", changes: Partial<Settings>} | {type: "saved", changes: Partial<Settings>}} SettingsAction
 */

const STEP_MS = { slow: 480, normal: 280, fast: 140, off: 0 };

/** @param {Settings} values @returns {SettingsState} */
export const initialSettings = (values) => ({ values, unsaved: {} });

/** @param {SettingsState} settings @param {SettingsAction} action @returns {SettingsState} */
export function updateSettings(settings, { type, changes }) {
  const { values, unsaved } = settings;
  if (type === "set")
    return { values: { ...values, ...changes }, unsaved: { ...unsaved, ...changes } };
  return changes === unsaved ? { values, unsaved: {} } : settings;
}

/** @param {SettingsState} settings @returns {Effect<SettingsAction> | null} */
export function saving({ unsaved }) {
  if (!Object.keys(unsaved).length) return null;
  return {
    key: `settings ${JSON.stringify(unsaved)}`,
    path: "/app/settings",
    body: unsaved,
    then: () => ({ type: "saved", changes: unsaved }),
  };
}

/** @param {SettingsState} settings @returns {SettingsAction} */
export const toggleSound = ({ values }) => ({ type: "set", changes: { sound: !values.sound } });

/** Give the milliseconds for a checker's step. @param {SettingsState} settings */
export const paceOf = ({ values }) => STEP_MS[values.speed];

/**
 * Give the milliseconds for some steps. Playing out takes time even with animation off.
 * @param {SettingsState} settings @param {number} beats
 */
export const durationOf = (settings, beats) => beats * Math.max(paceOf(settings), STEP_MS.fast);
