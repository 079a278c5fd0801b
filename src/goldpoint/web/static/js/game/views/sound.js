// What is heard: the board's sounds, and what a screen reader says.

/** @import { Sound } from "../../board/sound.js" */
/** @import { State } from "../state.js" */
/** @import { View } from "./view.js" */
import { playSound, soundOfSteps } from "../../board/sound.js";
import { announce } from "../../runtime/announcer.js";
import { onTransition } from "../../runtime/loop.js";
import { phaseOf } from "../phase.js";
import { sceneOf } from "../scene.js";
import { announcements } from "../speech.js";

/** @returns {View} */
export const speechView = () =>
  onTransition((before, after) => announcements(before, after).forEach(announce));

/** @returns {View} */
export const soundView = () =>
  onTransition((before, after) => {
    const sound = after.settings.values.sound && soundBetween(before, after);
    if (sound) playSound(sound);
  });

/** @param {State} before @param {State} after @returns {Sound | null} */
function soundBetween(before, after) {
  if (after.display.hovered || before.display.hovered) return null;
  const wasPlaying = ["watching", "sending", "judging", "thinking"].includes(phaseOf(before));
  if (phaseOf(after) === "over" && wasPlaying) return "end";
  const hasDice = after.game.dice.length > 0 || after.playback.frames.length > 0;
  const isThrown = after.game.seq > before.game.seq && hasDice && !before.game.dice.length;
  return soundOfSteps(sceneOf(before), sceneOf(after)) ?? (isThrown ? "dice" : null);
}
