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
 */
export function drawScore(root, { board, toMove, showsLead, score, matchLength }) {
  for (const side of SIDES) {
    const row = find(`.player.${side}`, root);
    const own = pips(board[side]);
    const lead = pips(board[opponent(side)]) - own;
    find(".pips", row).textContent = `${own}`;
    find(".unit", row).textContent = words.pipUnit(own);
    find(".lead", row).textContent = showsLead && lead > 0 ? words.ahead(lead) : "";
    find(".points", row).textContent = `${score[side]}`;
    find(".length", row).textContent = matchLength ? `/${matchLength}` : "";
    row.classList.toggle("to-move", side === toMove);
  }
}
