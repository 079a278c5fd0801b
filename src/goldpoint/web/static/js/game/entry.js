// Entering a play: picking a checker up, putting it down, and taking it back.

/** @import { Edge, Reading, Refusal } from "../wire.js" */
/** @import { State } from "./state.js" */
import { OFF, opposing } from "../board/stacks.js";
import { end, making, origins, pathOf, ways, whyNotThere, whyStuck, worded } from "./graph.js";
import { boardOf, diceInOrder, isEntering, isRolling, nodeOf } from "./state.js";

/** Nothing in hand and nothing refused. @param {State} state @returns {State} */
export const atRest = (state) => ({
  ...state,
  isDoubling: false,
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
  if (selected === null || fork.length || !game.graph || !node) return firstTap(state, point);
  if (point === selected) return atRest(state);
  const isMeantAsTarget =
    ways(game.graph, node, selected, point).length || isAimed(state, selected, point);
  return isOwn && !isMeantAsTarget ? pick(state, point) : drop(state, point);
}

/**
 * With nothing in hand, a tap makes an empty point, or picks a checker up. In one-tap play that
 * checker moves at once, by the left die if it can.
 * @param {State} state @param {number} point @returns {State}
 */
function firstTap(state, point) {
  const { game, settings, cursor } = state;
  const node = nodeOf(state);
  if (!game.graph || !node || !isEntering(state)) return pick(state, point);
  const board = boardOf(state);
  const isEmpty = point !== OFF && !board[game.turn][point] && !opposing(board, game.turn, point);
  const made = isEmpty ? making(game.graph, node, point) : [];
  if (made.length) return take(state, made);
  const steps = diceInOrder(state).flatMap((die) =>
    node.edges.filter((edge) => edge.origin === point && edge.die === die),
  );
  const movesAtOnce = settings.one_tap && cursor === null && steps.length;
  return movesAtOnce ? take(state, steps.slice(0, 1)) : pick(state, point);
}

/** @param {State} state @param {number} point @returns {State} */
export function pick(state, point) {
  const { game, refusals } = state;
  if (!isEntering(state) && (!isRolling(state) || game.turn === game.computer)) return state;
  const board = boardOf(state);
  if (point === OFF) return atRest(state);
  if (!board[game.turn][point]) {
    const isTheirs = opposing(board, game.turn, point) > 0;
    if (!isTheirs && !game.graph) return atRest(state);
    return refuse(state, worded(isTheirs ? refusals.not_yours : refusals.no_checker, point));
  }
  const node = nodeOf(state);
  if (!game.graph || !node)
    return { ...refuse(state, worded(refusals.roll_first, point)), stuck: point };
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

/** @param {State} state @param {boolean} isWholeTurn @returns {State} */
export function undo(state, isWholeTurn) {
  if (isRolling(state)) return { ...state, entered: [] };
  if (!isEntering(state)) return state;
  return { ...atRest(state), path: isWholeTurn ? [] : state.path.slice(0, -1) };
}

/** A typed play stands for the whole turn. @param {State} state @param {Reading} reading @returns {State} */
export function withReading(state, { moves, refusal }) {
  const read = { ...state, typed: null };
  if (refusal) return refuse(read, { text: refusal, marks: [] });
  const { graph } = state.game;
  return graph && isEntering(read) ? take({ ...read, path: [] }, pathOf(graph, moves)) : read;
}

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
const isAimed = (state, origin, target) =>
  nodeOf(state)?.drops[origin ?? -1]?.[target] !== undefined;

/** @param {State} state @param {Edge[]} steps @returns {State} */
const take = (state, steps) => ({
  ...atRest(state),
  path: [...state.path, ...steps],
  trail: steps,
});

/** @param {State} state @param {Refusal} refusal @returns {State} */
const refuse = (state, refusal) => ({ ...atRest(state), refusal });
