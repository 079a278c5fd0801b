// This module sets up a position by hand. A checker that is not on the board is in its tray.

/** @import { Board, Side } from "../wire.js" */
import { BAR, OFF, opponent, opposite } from "../board/stacks.js";

/**
 * @param {Board} board @param {Side | "remove"} tool @param {number} point In White's numbers.
 * @returns {Board}
 */
export function edited(board, tool, point) {
  const after = { white: [...board.white], black: [...board.black] };
  const places = { white: point, black: point === BAR ? BAR : opposite(point) };
  /** @param {Side} side @param {number} count */
  function shift(side, count) {
    after[side][places[side]] += count;
    after[side][OFF] -= count;
  }
  if (point === OFF) return board;
  if (tool === "remove") {
    const side = after.white[places.white] ? "white" : "black";
    if (after[side][places[side]]) shift(side, -1);
  } else if (after[tool][OFF]) {
    const other = opponent(tool);
    if (point !== BAR) shift(other, -after[other][places[other]]);
    shift(tool, 1);
  }
  return after;
}

/** @returns {Board} */
export function emptyBoard() {
  const side = () => Array.from({ length: BAR + 1 }, (_, point) => (point === OFF ? 15 : 0));
  return { white: side(), black: side() };
}

/** Find whose checkers stand on a place, trying White first.
 * @param {Board} board @param {number} point In White's numbers. @returns {Side | null} */
export function sideAt(board, point) {
  if (board.white[point]) return "white";
  return board.black[point === BAR || point === OFF ? point : opposite(point)] ? "black" : null;
}

/**
 * Move one checker to another place. Any opposing checkers there go to their tray.
 * @param {Board} board @param {Side} side @param {number} origin @param {number} target In White's numbers.
 * @returns {Board}
 */
export function moved(board, side, origin, target) {
  const lifted = { white: [...board.white], black: [...board.black] };
  const isPoint = origin !== BAR && origin !== OFF;
  lifted[side][side === "black" && isPoint ? opposite(origin) : origin] -= 1;
  lifted[side][OFF] += 1;
  return edited(lifted, side, target);
}
