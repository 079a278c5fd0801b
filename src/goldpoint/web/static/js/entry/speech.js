// What a screen reader is told while a move is entered.

/** @import { Entry } from "./state.js" */
import { opposing } from "../board/stacks.js";
import { stepList } from "../board/words.js";
import { cursorOf } from "./cursor.js";
import { boardOf } from "./state.js";
import * as words from "./words.js";

/** The steps that were just made or taken back. @param {Entry} before @param {Entry} after */
export function stepsChanged(before, after) {
  if (before.turn !== after.turn) return "";
  const made = after.path.filter((step, index) => step !== before.path[index]);
  if (made.length) return words.moved(stepList(made));
  const undone = before.path.slice(after.path.length);
  return undone.length ? words.tookBack(stepList(undone)) : "";
}

/** A refusal is said each time, even in the same words. @param {Entry} before @param {Entry} after */
export const isNewlyRefused = (before, after) =>
  after.refusal !== null && after.refusal !== before.refusal;

/** @param {Entry} entry */
export function underCursor(entry) {
  const point = cursorOf(entry);
  if (point === null) return "";
  const [board, { mover }] = [boardOf(entry), entry.turn];
  if (entry.hand.selected === null) return words.cursorOnChecker(point, board[mover][point]);
  return words.cursorOnTarget(point, board[mover][point], opposing(board, mover, point) > 0);
}
