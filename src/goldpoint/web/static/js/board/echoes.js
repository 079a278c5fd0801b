// Telling a double click, which means one tap, from quick taps that each mean one.

/**
 * @typedef {object} Tap
 * @property {number | null} point
 * @property {string | undefined} control
 * @property {number} time In milliseconds.
 * @property {boolean} isMouse
 */

const DOUBLE_CLICK_MS = 250;

/** @returns {(tap: Tap) => number} How many times to act on each tap in turn. */
export function tapCounter() {
  /** @type {Tap | null} */
  let last = null;
  let run = 0;
  return (tap) => {
    const follows = tap.point === last?.point && tap.time - last.time < DOUBLE_CLICK_MS;
    const wasCommand = ["roll", "cube"].includes(last?.control ?? "");
    run = follows ? run + 1 : 1;
    last = tap;
    if (follows && wasCommand) {
      run = 0;
      return 0;
    }
    // Nobody taps twice from habit with a finger.
    if (!tap.isMouse || tap.control === "badge") return 1;
    if (run === 2) return 0;
    // A third click shows that the second was meant too.
    return run === 3 ? 2 : 1;
  };
}
