/** @import { View } from "./view.js" */
import { SIDES, opponent, pips } from "../../board/stacks.js";
import { find } from "../../runtime/dom.js";
import { sceneOf } from "../scene.js";

/** Each side's pips, lead and score. @param {HTMLElement} root @returns {View} */
export function scoreView(root) {
  return (state) => {
    const { board, mover } = sceneOf(state);
    const { score, phase, cube } = state.game;
    for (const side of SIDES) {
      const row = find(`.player.${side}`, root);
      const lead = pips(board[opponent(side)]) - pips(board[side]);
      find(".pips", row).textContent = `${pips(board[side])}`;
      find(".unit", row).textContent = pips(board[side]) === 1 ? "pip" : "pips";
      find(".lead", row).textContent = lead > 0 && phase !== "over" ? `${lead} ahead` : "";
      find(".points", row).textContent = `${score[side]}`;
      find(".length", row).textContent = cube?.match_length ? `/${cube.match_length}` : "";
      row.classList.toggle("to-move", side === mover && phase !== "over" && phase !== "opening");
    }
  };
}
