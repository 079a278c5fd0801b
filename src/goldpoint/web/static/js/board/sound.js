// The sounds of the board, made in code.

/** @import { Scene } from "./scenes.js" */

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

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

/** @param {Sound} sound */
export function playSound(sound) {
  // A browser lets a page make no sound until it has been touched.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [delay, frequency, length] of SOUNDS[sound]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** Choose the sound of a move between two scenes.
 * @param {Scene} before @param {Scene} after @returns {Sound | null} */
export function soundOfSteps(before, { trail }) {
  if (!trail.length || trail[0] === before.trail[0]) return null;
  return trail.some((step) => step.hit) ? "hit" : "step";
}
