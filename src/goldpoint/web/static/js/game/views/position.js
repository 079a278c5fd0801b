/** @import { Context, View } from "./view.js" */
import { drawScore } from "../../board/score.js";
import { positionInWords } from "../../board/speech.js";
import { boardView } from "../../board/view.js";
import { shownPlay } from "../../coach/display.js";
import { describePosition } from "../../runtime/announcer.js";
import { find } from "../../runtime/dom.js";
import { isEntering, isRolling } from "../phase.js";
import { sceneOf } from "../scene.js";
import { numberedSide } from "../seats.js";
import { boardOf } from "../state.js";

/**
 * The board, its pips and score, and the same in words.
 * @param {HTMLElement} board @param {HTMLElement} scores @param {Context} context @returns {View}
 */
export function positionView(board, scores, { dispatch, current }) {
  const show = boardView(board, {
    tap(point, control) {
      const state = current();
      if (control === "roll") dispatch({ type: "roll" });
      else if (control === "cube" && !isEntering(state)) dispatch({ type: "double" });
      else if (control === "badge" && state.entry.hand.selected === null)
        find("#danger-total").click();
      else if (control === "dice" && isEntering(state)) dispatch({ type: "swap" });
      else if (control !== "dice" || !isRolling(state)) dispatch({ type: "tap", point });
    },
    lift: (point) => dispatch({ type: "lift", point }),
    drop: (point) => dispatch({ type: "drop", point }),
  });

  return (state) => {
    const { phase, score, cube } = state.game;
    const scene = sceneOf(state);
    show(scene, state.settings.values.home, shownPlay(state.display) !== null);
    describePosition(positionInWords(boardOf(state), numberedSide(state), cube));
    drawScore(scores, {
      board: scene.board,
      toMove: phase === "over" || phase === "opening" ? null : scene.mover,
      showsLead: phase !== "over",
      score,
      matchLength: cube?.match_length ?? 0,
    });
  };
}
