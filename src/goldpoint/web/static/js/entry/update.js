// Picking a checker up, putting it down, and taking it back.

/** @import { Edge, Reading, Refusal } from "../wire.js" */
/** @import { Entry, Hand } from "./state.js" */
import { OFF, opposing } from "../board/stacks.js";
import { say } from "../runtime/language.js";
import { cursorOf, moveCursor } from "./cursor.js";
import { end, making, origins, pathOf, ways } from "./graph.js";
import { about, firstStops, whyNotThere, whyStuck } from "./refusals.js";
import { atRest, boardOf, diceInOrder, nodeOf, refused, restarted } from "./state.js";

/**
 * @typedef {{type: "tap", point: number}
 *   | {type: "lift", point: number}
 *   | {type: "drop", point: number | null}
 *   | {type: "cursor", by: number}
 *   | {type: "choose" | "swap"}
 *   | {type: "undo" | "undo all"}
 *   | {type: "type", text: string}
 *   | {type: "reading", reading: Reading}} EntryAction
 */

/**
 * @param {Entry} entry @param {EntryAction} action
 * @param {object} options
 * @param {boolean} options.mayMove False while the page is busy with something else.
 * @param {boolean} [options.isOneTap] A tapped checker moves at once.
 * @returns {Entry}
 */
export function updateEntry(entry, action, { mayMove, isOneTap = false }) {
  if (action.type === "reading") return withReading(entry, action.reading, mayMove);
  if (!mayMove) return entry;
  switch (action.type) {
    case "tap":
      return tap({ ...entry, cursor: null }, action.point, isOneTap);
    case "lift":
      return pick({ ...entry, cursor: null }, action.point);
    case "drop":
      return drop(entry, action.point);
    case "cursor":
      return moveCursor(entry, action.by);
    case "choose":
      return chooseAtCursor(entry);
    case "swap":
      return { ...entry, isSwapped: !entry.isSwapped };
    case "undo":
      return { ...atRest(entry), path: entry.path.slice(0, -1) };
    case "undo all":
      return restarted(entry);
    case "type":
      return { ...atRest(entry), typed: action.text };
  }
}

/** Tap at the cursor. The first press only shows where it is.
 * @param {Entry} entry @returns {Entry} */
function chooseAtCursor(entry) {
  const cursor = cursorOf(entry);
  return cursor === null ? moveCursor(entry, 0) : tap({ ...entry, cursor }, cursor, false);
}

/** @param {Entry} entry @param {number} point @param {boolean} isOneTap @returns {Entry} */
function tap(entry, point, isOneTap) {
  const { selected, stuck, fork } = entry.hand;
  const { graph, mover } = entry.turn;
  const chosen = fork.find((way) => way[0].target === point);
  if (chosen) return take(entry, chosen);
  const node = nodeOf(entry);
  const isOwn = point !== OFF && boardOf(entry)[mover][point] > 0;
  if (fork.length && (!isOwn || point === end(fork[0]))) return askedAgain(entry);
  if (!isOwn && isAimed(entry, stuck, point)) return drop(entry, point);
  // The second tap of a refused move must not wipe out the reason.
  if (stuck !== null && !isOwn) return holding(entry, { stuck: null });
  if (selected === null || fork.length || !graph || !node) return firstTap(entry, point, isOneTap);
  if (point === selected) return atRest(entry);
  const isMeantAsTarget =
    ways(graph, node, selected, point).length || isAimed(entry, selected, point);
  if (!isOwn || isMeantAsTarget) return drop(entry, point);
  return holding(pick(entry, point), { swappedFrom: selected });
}

/** A tap that does not answer "Which way?" leaves the question open. @param {Entry} entry @returns {Entry} */
function askedAgain(entry) {
  const text = say("entry.way_needed", { stops: firstStops(entry) });
  return { ...entry, refusal: { text, marks: [] } };
}

/**
 * With nothing in hand, a tap makes an empty point, or picks a checker up. In one-tap play that
 * checker moves at once, by the left die if it can.
 * @param {Entry} entry @param {number} point @param {boolean} isOneTap @returns {Entry}
 */
function firstTap(entry, point, isOneTap) {
  const { graph, mover } = entry.turn;
  const node = nodeOf(entry);
  if (!graph || !node) return pick(entry, point);
  const board = boardOf(entry);
  const isEmpty = point !== OFF && !board[mover][point] && !opposing(board, mover, point);
  const made = isEmpty ? making(graph, node, point) : [];
  if (made.length) return take(entry, made);
  const steps = diceInOrder(entry).flatMap((die) =>
    node.edges.filter((edge) => edge.origin === point && edge.die === die),
  );
  return isOneTap && steps.length ? take(entry, steps.slice(0, 1)) : pick(entry, point);
}

/** @param {Entry} entry @param {number} point @returns {Entry} */
function pick(entry, point) {
  const { graph, mover, refusals } = entry.turn;
  const board = boardOf(entry);
  if (point === OFF) return atRest(entry);
  if (!board[mover][point]) {
    if (opposing(board, mover, point)) return refuse(entry, about(refusals.not_yours, point));
    return graph ? refuse(entry, about(refusals.no_checker, point)) : atRest(entry);
  }
  const node = nodeOf(entry);
  if (node && origins(node).includes(point)) return holding(atRest(entry), { selected: point });
  const why = graph && node ? whyStuck(graph, node, point) : about(refusals.roll_first, point);
  return holding(refuse(entry, why), { stuck: point });
}

/**
 * Put the selected checker down; `target` is null off the board.
 * @param {Entry} entry @param {number | null} target @returns {Entry}
 */
function drop(entry, target) {
  const { stuck, selected } = entry.hand;
  const { graph, refusals } = entry.turn;
  const origin = target !== null && isAimed(entry, stuck, target) ? stuck : selected;
  const node = nodeOf(entry);
  // A drag that ends where it began was an unsteady tap, so the checker stays selected.
  if (origin === null || target === origin || !graph || !node) return entry;
  if (target === null) return atRest(entry);
  const found = ways(graph, node, origin, target);
  if (found.length > 1) return holding(entry, { fork: found });
  if (found.length) return take(entry, found[0]);
  return refuse(entry, whyNotThere(graph, node, refusals, origin, target));
}

/**
 * A typed play stands for the whole turn.
 * @param {Entry} entry @param {Reading} reading @param {boolean} mayMove @returns {Entry}
 */
function withReading(entry, { moves, refusal }, mayMove) {
  if (refusal) return refused(entry, refusal);
  const read = { ...entry, typed: null };
  const { graph } = entry.turn;
  return graph && mayMove ? take(restarted(read), pathOf(graph, moves)) : read;
}

/**
 * Tell whether the dice reach a target that a rule refuses.
 * @param {Entry} entry @param {number | null} origin @param {number} target
 */
const isAimed = (entry, origin, target) =>
  origin !== null && nodeOf(entry)?.drops[origin]?.[target] !== undefined;

/** @param {Entry} entry @param {Partial<Hand>} changes @returns {Entry} */
const holding = (entry, changes) => ({ ...entry, hand: { ...entry.hand, ...changes } });

/** @param {Entry} entry @param {Edge[]} steps @returns {Entry} */
const take = (entry, steps) => ({
  ...atRest(entry),
  path: [...entry.path, ...steps],
  trail: steps,
});

/** @param {Entry} entry @param {Refusal} refusal @returns {Entry} */
const refuse = (entry, refusal) => ({ ...atRest(entry), refusal });
