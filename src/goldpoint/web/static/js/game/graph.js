// Walking the turn's graph. The server has put the rules into it.

/** @import { CommonRefusals, Edge, Refusal, Step, TurnGraph, TurnNode } from "../wire.js" */
import { BAR, OFF } from "../board/stacks.js";

/** @param {TurnGraph} graph @param {Edge[]} path */
export const nodeAfter = (graph, path) => graph.nodes[path.at(-1)?.to ?? 0];

/** The places that a checker can move from. @param {TurnNode} node */
export const origins = (node) => [...new Set(node.edges.map((edge) => edge.origin))];

/**
 * Every run of steps that one checker can make from `origin`.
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
 * The ways from `origin` to `target` that differ in what they hit. Each uses as few dice as it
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
 * The fewest steps that bring two checkers to `point`; none if the dice cannot.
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
 * The path that these [origin, die] moves take, as far as the graph has them.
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

/** @param {TurnGraph} graph @param {TurnNode} node @param {number} origin */
export const whyStuck = (graph, node, origin) =>
  worded(graph.refusals[node.stuck[origin] ?? node.any_stuck], origin);

/**
 * @param {TurnGraph} graph @param {TurnNode} node @param {CommonRefusals} common
 * @param {number} origin @param {number} target
 */
export function whyNotThere(graph, node, common, origin, target) {
  const refusal =
    target > origin
      ? common.wrong_way
      : graph.refusals[node.drops[origin]?.[target] ?? node.any_drop];
  return worded(refusal, origin, target);
}

/** @param {number} point */
export const placeName = (point) =>
  point === BAR ? "the bar" : point === OFF ? "the tray" : `the ${point} point`;

/**
 * A refusal about the move that was tried. With no cause to mark, it marks that move.
 * @param {Refusal} refusal @param {number} origin @param {number} [target]
 * @returns {Refusal}
 */
export function worded({ text, marks }, origin, target = origin) {
  const sentence = text
    .replaceAll("{origin}", placeName(origin))
    .replaceAll("{target}", placeName(target))
    .replaceAll("{pips}", `${origin - target}`);
  return {
    text: sentence[0].toUpperCase() + sentence.slice(1),
    marks: marks.length ? marks : [target],
  };
}
