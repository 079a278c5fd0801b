/** @import { Context, View } from "./view.js" */
import { drawScore } from "../../board/score.js";
import { boardView } from "../../board/view.js";
import { positionInWords } from "../../board/words.js";
import { shownPlay } from "../../coach/display.js";
import { describePosition } from "../../runtime/announcer.js";
import { find } from "../../runtime/dom.js";
import { say, sentences } from "../../runtime/language.js";
import { isEntering, isRolling } from "../phase.js";
import { sceneOf } from "../scene.js";
import { standingOf } from "../standing.js";

/**
 * Draw the board, its pips and the score, and describe them in words.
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
    const scene = sceneOf(state);
    const standing = standingOf(state, scene);
    show(scene, state.settings.values.home, shownPlay(state.display) !== null);
    const position = positionInWords(scene.board, scene.viewer, scene.cube);
    describePosition(sentences(position, standing.isCrawford ? say("board.crawford_rule") : ""));
    drawScore(scores, standing);
  };
}
