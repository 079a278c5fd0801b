// Each side's pips, lead and score.

/** @import { Board, Score, Side } from "../wire.js" */
import { find } from "../runtime/dom.js";
import { say } from "../runtime/language.js";
import { SIDES, opponent, pips } from "./stacks.js";

/**
 * @param {HTMLElement} root
 * @param {object} standing
 * @param {Board} standing.board
 * @param {Side | null} standing.toMove
 * @param {boolean} standing.showsLead
 * @param {Score} standing.score
 * @param {number} standing.matchLength 0 outside a match.
 * @param {boolean} [standing.isCrawford]
 */
export function drawScore(root, { board, toMove, showsLead, score, matchLength, isCrawford }) {
  for (const side of SIDES) {
    const row = find(`.player.${side}`, root);
    const own = pips(board[side]);
    const lead = pips(board[opponent(side)]) - own;
    find(".pips", row).textContent = `${own}`;
    find(".unit", row).textContent = say("board.pip_unit", { count: own });
    find(".lead", row).textContent =
      showsLead && lead > 0 ? say("board.ahead", { pips: lead }) : "";
    find(".points", row).textContent = `${score[side]}`;
    const outOf =
      score[side] < matchLength ? say("board.out_of", { length: matchLength }) : say("board.wins");
    find(".length", row).textContent = matchLength ? outOf : "";
    const isMarked = Boolean(isCrawford) && score[side] === matchLength - 1;
    const label = find(".label", row);
    label.textContent = isMarked ? say("board.crawford") : say("board.score");
    label.title = isMarked ? say("board.crawford_rule") : "";
    label.classList.toggle("crawford", isMarked);
    row.classList.toggle("to-move", side === toMove);
  }
}
