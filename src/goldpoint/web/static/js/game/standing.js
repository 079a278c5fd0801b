// The pips and the score beside the board, for the moment that it shows.

/** @import { Scene } from "../board/scenes.js" */
/** @import { State } from "./state.js" */
import { showsTheEnd } from "./phase.js";

/** @param {State} state @param {Scene} scene */
export function standingOf(state, scene) {
  const { phase, score, score_before, cube } = state.game;
  const isEnded = showsTheEnd(state);
  const toAct = scene.cube?.offeredTo ?? scene.mover;
  return {
    board: scene.board,
    toMove: isEnded || phase === "opening" ? null : toAct,
    showsLead: !isEnded,
    score: isEnded ? score : score_before,
    matchLength: cube?.match_length ?? 0,
    isCrawford: Boolean(cube?.is_crawford) && !isEnded,
  };
}
