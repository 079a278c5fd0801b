// Each side's pips, lead and score.

/** @import { Board, Score, Side } from "../wire.js" */
import { find } from "../runtime/dom.js";
import { SIDES, opponent, pips } from "./stacks.js";
import * as words from "./words.js";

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
    find(".unit", row).textContent = words.pipUnit(own);
    find(".lead", row).textContent = showsLead && lead > 0 ? words.ahead(lead) : "";
    find(".points", row).textContent = `${score[side]}`;
    find(".length", row).textContent = matchLength ? words.outOf(score[side], matchLength) : "";
    const isMarked = Boolean(isCrawford) && score[side] === matchLength - 1;
    const label = find(".label", row);
    label.textContent = isMarked ? words.CRAWFORD : words.SCORE;
    label.title = isMarked ? words.CRAWFORD_RULE : "";
    label.classList.toggle("crawford", isMarked);
    row.classList.toggle("to-move", side === toMove);
  }
}
