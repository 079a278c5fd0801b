// The keyboard's place on the board. It only ever rests on a legal choice.

/** @import { State } from "./state.js" */
import { tap } from "./entry.js";
import { origins, targets } from "./graph.js";
import { nodeOf, phaseOf } from "./state.js";

/** The places that can be chosen now, the furthest from home first. @param {State} state */
function choices(state) {
  const { game, selected, fork } = state;
  const node = nodeOf(state);
  if (!game.graph || !node || phaseOf(state) !== "move") return [];
  const reachable = selected === null ? origins(node) : targets(game.graph, node, selected);
  return (fork.length ? fork.map(([first]) => first.target) : reachable).sort((a, b) => b - a);
}

/** @param {State} state @returns {number | null} */
export function cursorOf(state) {
  if (state.cursor === null) return null;
  const places = choices(state);
  return places.includes(state.cursor) ? state.cursor : (places[0] ?? null);
}

/** @param {State} state @param {number} by @returns {State} */
export function moveCursor(state, by) {
  const [places, current] = [choices(state), cursorOf(state)];
  const index = current === null ? 0 : (places.indexOf(current) + by) % places.length;
  return places.length ? { ...state, cursor: places.at(index) ?? null, refusal: null } : state;
}

/** The first press only shows where the cursor is. @param {State} state @returns {State} */
export function chooseAtCursor(state) {
  const cursor = cursorOf(state);
  return cursor === null ? moveCursor(state, 0) : tap({ ...state, cursor }, cursor);
}
