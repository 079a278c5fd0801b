/** @import { State } from "../state.js" */
/** @import { View } from "./view.js" */
import { sceneOf } from "../scene.js";
import { phaseOf } from "../state.js";

/** A sound is a few struck notes: [seconds from now, hertz, seconds to die away]. */
const SOUNDS = {
  step: [
    [0, 420, 0.06],
    [0, 1300, 0.025],
  ],
  hit: [
    [0, 180, 0.16],
    [0, 900, 0.04],
    [0.09, 320, 0.08],
  ],
  dice: [
    [0, 1900, 0.025],
    [0.07, 1500, 0.03],
    [0.12, 2100, 0.025],
    [0.22, 1650, 0.04],
  ],
  end: [
    [0, 523, 0.5],
    [0.14, 659, 0.5],
    [0.28, 784, 0.8],
  ],
};
const LOUDNESS = 0.16;

/** @returns {View} */
export function soundView() {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {State | null} */
  let last = null;

  /** @param {keyof typeof SOUNDS} name */
  function play(name) {
    // A browser lets a page make no sound until it has been touched.
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    for (const [delay, frequency, length] of SOUNDS[name]) {
      const start = audio.currentTime + delay;
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain
        .setValueAtTime(LOUDNESS, start)
        .exponentialRampToValueAtTime(0.001, start + length);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + length);
    }
  }

  return (state) => {
    const name = last && state.settings.sound && soundBetween(last, state);
    if (name) play(name);
    last = state;
  };
}

/** @param {State} before @param {State} after @returns {keyof typeof SOUNDS | null} */
function soundBetween(before, after) {
  if (after.preview || before.preview) return null;
  if (phaseOf(after) === "over" && ["watching", "sending", "thinking"].includes(phaseOf(before)))
    return "end";
  const [earlier, { trail }] = [sceneOf(before), sceneOf(after)];
  if (trail.length && trail[0] !== earlier.trail[0])
    return trail.some((step) => step.hit) ? "hit" : "step";
  const hasDice = after.game.dice.length > 0 || after.frames.length > 0;
  return after.game !== before.game && hasDice && !before.game.dice.length ? "dice" : null;
}
