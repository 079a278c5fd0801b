// Walking the turn's graph. The server has put the rules into it.

/** @import { Edge, Step, TurnGraph, TurnNode } from "../wire.js" */

/** @param {TurnGraph} graph @param {Edge[]} path */
export const nodeAfter = (graph, path) => graph.nodes[path.at(-1)?.to ?? 0];

/** List where a checker can move from. @param {TurnNode} node */
export const origins = (node) => [...new Set(node.edges.map((edge) => edge.origin))];

/**
 * List one checker's runs of steps from `origin`.
 * @param {TurnGraph} graph @param {TurnNode} node @param {number} origin
 * @returns {Edge[][]}
 */
export function runs(graph, node, origin) {
  return node.edges
    .filter((edge) => edge.origin === origin)
    .flatMap((edge) => [
      [edge],
      ...runs(graph, graph.nodes[edge.to], edge.target).map((rest) => [edge, ...rest]),
    ]);
}

/** @param {Edge[]} run */
export const end = (run) => run[run.length - 1].target;

/** @param {TurnGraph} graph @param {TurnNode} node @param {number} origin */
export const targets = (graph, node, origin) => [...new Set(runs(graph, node, origin).map(end))];

/**
 * List the ways from `origin` to `target` that differ in what they hit. Each uses as few dice as it
 * can, and the smaller die where either would bear the checker off.
 * @param {TurnGraph} graph @param {TurnNode} node @param {number} origin @param {number} target
 */
export function ways(graph, node, origin, target) {
  const found = runs(graph, node, origin).filter((run) => end(run) === target);
  const fewest = Math.min(...found.map((run) => run.length));
  const shortest = found.filter((run) => run.length === fewest);
  if (fewest === 1) shortest.sort((first, second) => first[0].die - second[0].die);
  /** @param {Edge[]} run */
  const hits = (run) => `${run.filter((edge) => edge.hit).map((edge) => edge.target)}`;
  return shortest.filter((run) => run === shortest.find((other) => hits(other) === hits(run)));
}

/**
 * Find the fewest steps, if any, that bring two checkers to `point`.
 * @param {TurnGraph} graph @param {TurnNode} node @param {number} point
 * @returns {Edge[]}
 */
export function making(graph, node, point) {
  /** @param {TurnNode} from */
  const arrivals = (from) => origins(from).flatMap((origin) => ways(graph, from, origin, point));
  const pairs = arrivals(node).flatMap((first) =>
    arrivals(nodeAfter(graph, first)).map((second) => [...first, ...second]),
  );
  return pairs.sort((one, other) => one.length - other.length)[0] ?? [];
}

/**
 * Follow [origin, die] moves as far as the graph has them.
 * @param {TurnGraph} graph @param {[number, number][]} moves
 */
export function pathOf(graph, moves) {
  /** @type {Edge[]} */
  const path = [];
  for (const [origin, die] of moves) {
    const edge = nodeAfter(graph, path).edges.find((e) => e.origin === origin && e.die === die);
    if (!edge) break;
    path.push(edge);
  }
  return path;
}

/** @param {Step[]} path @returns {[number, number][]} */
export const movesOf = (path) => path.map((edge) => [edge.origin, edge.die]);
