// Entering a play: picking a checker up, putting it down, and taking it back.

/** @import { Edge, Refusal } from "../wire.js" */
/** @import { State } from "./state.js" */
import { OFF, opposing } from "../board/stacks.js";
import { end, origins, ways, whyNotThere, whyStuck, worded } from "./graph.js";
import { boardOf, isEntering, nodeOf, phaseOf } from "./state.js";

/** Nothing in hand and nothing refused. @param {State} state @returns {State} */
export const atRest = (state) => ({
  ...state,
  selected: null,
  stuck: null,
  fork: [],
  refusal: null,
  trail: [],
});

/** @param {State} state @param {number} point @returns {State} */
export function tap(state, point) {
  const { selected, fork, game } = state;
  const chosen = fork.find((way) => way[0].target === point);
  if (chosen) return take(state, chosen);
  const node = nodeOf(state);
  const isOwn = point !== OFF && boardOf(state)[game.turn][point] > 0;
  if (!isOwn && isAimed(state, state.stuck, point)) return drop(state, point);
  // The second tap of a refused move must not wipe out the reason.
  if (state.stuck !== null && !isOwn) return { ...state, stuck: null };
  if (selected === null || fork.length || !game.graph || !node) return pick(state, point);
  if (point === selected) return atRest(state);
  const isMeantAsTarget =
    ways(game.graph, node, selected, point).length || isAimed(state, selected, point);
  return isOwn && !isMeantAsTarget ? pick(state, point) : drop(state, point);
}

/** @param {State} state @param {number} point @returns {State} */
export function pick(state, point) {
  const { game, refusals } = state;
  if (!isEntering(state) && !["opening", "roll"].includes(phaseOf(state))) return state;
  const board = boardOf(state);
  if (point === OFF) return atRest(state);
  if (!board[game.turn][point]) {
    const isTheirs = opposing(board, game.turn, point) > 0;
    if (!isTheirs && !game.graph) return atRest(state);
    return refuse(state, worded(isTheirs ? refusals.not_yours : refusals.no_checker, point));
  }
  const node = nodeOf(state);
  if (!game.graph || !node) return { ...refuse(state, worded(refusals.roll_first, point)), stuck: point };
  if (origins(node).includes(point)) return { ...atRest(state), selected: point };
  return { ...refuse(state, whyStuck(game.graph, node, point)), stuck: point };
}

/**
 * Put the selected checker down; `target` is null off the board.
 * @param {State} state @param {number | null} target @returns {State}
 */
export function drop(state, target) {
  const { stuck, game, refusals } = state;
  const selected = target !== null && isAimed(state, stuck, target) ? stuck : state.selected;
  const node = nodeOf(state);
  // A drag that ends where it began was an unsteady tap, so the checker stays selected.
  if (selected === null || target === selected || !game.graph || !node) return state;
  if (target === null) return atRest(state);
  const found = ways(game.graph, node, selected, target);
  if (found.length > 1) return { ...state, fork: found };
  if (found.length) return take(state, found[0]);
  return refuse(state, whyNotThere(game.graph, node, refusals, selected, target));
}

/** @param {State} state @returns {State} */
export const undo = (state) =>
  isEntering(state) ? { ...atRest(state), path: state.path.slice(0, -1) } : state;

/** The question that a fork asks. @param {Edge[][]} fork */
export function forkQuestion(fork) {
  const stops = fork.map(([first]) => `${first.target}${first.hit ? " (a hit)" : ""}`);
  const goal = end(fork[0]) === OFF ? "off" : `to ${end(fork[0])}`;
  return `Which way ${goal}? Choose where to stop first: ${stops.join(" or ")}.`;
}

/**
 * Whether the dice would take a checker there, but for a rule that has its own refusal.
 * @param {State} state @param {number | null} origin @param {number} target
 */
const isAimed = (state, origin, target) => nodeOf(state)?.drops[origin ?? -1]?.[target] !== undefined;

/** @param {State} state @param {Edge[]} steps @returns {State} */
const take = (state, steps) => ({ ...atRest(state), path: [...state.path, ...steps], trail: steps });

/** @param {State} state @param {Refusal} refusal @returns {State} */
const refuse = (state, refusal) => ({ ...atRest(state), refusal });
