// This module says what the board shows for an exercise's state.

/** @import { Scene } from "../board/scenes.js" */
/** @import { State } from "./state.js" */
import { opponent } from "../board/stacks.js";
import { playScene, shownPlay } from "../coach/display.js";
import { entryScene } from "../entry/scene.js";
import { paceOf } from "../settings/state.js";

/** @param {State} state @returns {Scene} */
export function sceneOf({ exercise, entry, display, settings }) {
  const [play, pace] = [shownPlay(display), paceOf(settings)];
  const realBoard = entry.path.length || entry.refusal ? null : exercise.earlier_board;
  const scene = play
    ? playScene(play, pace)
    : { ...entryScene(entry, exercise.viewer, "exercise"), realBoard, pace };
  if (!exercise.cube) return scene;
  const { value, owner, is_offered } = exercise.cube;
  const offeredTo = is_offered ? opponent(exercise.mover) : null;
  return { ...scene, cube: { value, owner, offeredTo } };
}
