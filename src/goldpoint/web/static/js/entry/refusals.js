// Choosing the server's refusal for a move, and filling that move into it.

/** @import { CommonRefusals, Refusal, TurnGraph, TurnNode } from "../wire.js" */
import { placeName } from "../board/words.js";

/** @param {TurnGraph} graph @param {TurnNode} node @param {number} origin */
export const whyStuck = (graph, node, origin) =>
  about(graph.refusals[node.stuck[origin] ?? node.any_stuck], origin);

/**
 * @param {TurnGraph} graph @param {TurnNode} node @param {CommonRefusals} common
 * @param {number} origin @param {number} target
 */
export function whyNotThere(graph, node, common, origin, target) {
  if (target > origin) return about(common.wrong_way, origin, target);
  return about(graph.refusals[node.drops[origin]?.[target] ?? node.any_drop], origin, target);
}

/**
 * A refusal about the move that was tried. With no cause to mark, it marks that move.
 * @param {Refusal} refusal @param {number} origin @param {number} [target]
 * @returns {Refusal}
 */
export const about = ({ text, marks }, origin, target = origin) => ({
  text: text
    .replaceAll("{origin}", placeName(origin))
    .replaceAll("{target}", placeName(target))
    .replaceAll("{pips}", `${origin - target}`),
  marks: marks.length ? marks : [target],
});
