// The keyboard's place on the board. It only ever rests on a legal choice.

/** @import { Entry } from "./state.js" */
import { origins, targets } from "./graph.js";
import { nodeOf } from "./state.js";

/** List the checkers that can move, or where the one in hand can go. @param {Entry} entry */
export function choices(entry) {
  const { selected, fork } = entry.hand;
  const [graph, node] = [entry.turn.graph, nodeOf(entry)];
  if (!graph || !node) return [];
  if (fork.length) return fork.map(([first]) => first.target);
  return selected === null ? origins(node) : targets(graph, node, selected);
}

/** @param {Entry} entry */
const furthestFirst = (entry) => choices(entry).sort((one, other) => other - one);

/** @param {Entry} entry @returns {number | null} */
export function cursorOf(entry) {
  if (entry.cursor === null) return null;
  const places = furthestFirst(entry);
  return places.includes(entry.cursor) ? entry.cursor : (places[0] ?? null);
}

/** @param {Entry} entry @param {number} by @returns {Entry} */
export function moveCursor(entry, by) {
  const [places, current] = [furthestFirst(entry), cursorOf(entry)];
  if (!places.length) return entry;
  const index = current === null ? 0 : (places.indexOf(current) + by) % places.length;
  return { ...entry, cursor: places.at(index) ?? null, refusal: null };
}
