// What a screen reader is told while a move is entered.

/** @import { Entry } from "./state.js" */
import { OFF, opposing } from "../board/stacks.js";
import { placeName, stepList } from "../board/words.js";
import { say } from "../runtime/language.js";
import { cursorOf } from "./cursor.js";
import { boardOf } from "./state.js";

/** Say the steps just made or taken back. @param {Entry} before @param {Entry} after */
export function stepsChanged(before, after) {
  if (before.turn !== after.turn) return "";
  const made = after.path.filter((step, index) => step !== before.path[index]);
  if (made.length) return say("entry.moved", { steps: stepList(made) });
  const undone = before.path.slice(after.path.length);
  return undone.length ? say("entry.took_back", { steps: stepList(undone) }) : "";
}

/** A refusal is said each time, even in the same words. @param {Entry} before @param {Entry} after */
export const isNewlyRefused = (before, after) =>
  after.refusal !== null && after.refusal !== before.refusal;

/** @param {Entry} entry */
export function underCursor(entry) {
  const point = cursorOf(entry);
  if (point === null) return "";
  const [board, { mover }] = [boardOf(entry), entry.turn];
  const [place, count] = [placeName(point), board[mover][point]];
  if (entry.hand.selected === null) return say("entry.cursor.checker", { place, count });
  if (point === OFF) return say("entry.cursor.off");
  if (opposing(board, mover, point) > 0) return say("entry.cursor.hit", { place });
  return count ? say("entry.cursor.held", { place, count }) : say("entry.cursor.empty", { place });
}
