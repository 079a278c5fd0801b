// Choosing the server's refusal for a move, and filling that move into it.

/** @import { Values } from "../runtime/language.js" */
/** @import { CommonRefusals, Refusal, TurnGraph, TurnNode } from "../wire.js" */
/** @import { Entry } from "./state.js" */
import { placeName } from "../board/words.js";
import { capitalised, message, written } from "../runtime/language.js";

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
 * Fill a move into a refusal. With no cause to mark, mark the move.
 * @param {Refusal} refusal @param {number} origin @param {number} [target]
 * @returns {Refusal}
 */
export function about({ text, marks }, origin, target = origin) {
  /** @type {Values} */
  const values = { origin: placeName(origin), target: placeName(target), pips: origin - target };
  return {
    text: text.replace(/\{(origin|target|pips)(?:@(\w+))?\}/g, (_, name, inCase, at) => {
      const filling = written(values[name], inCase);
      return at ? filling : capitalised(filling);
    }),
    marks: marks.length ? marks : [target],
  };
}

/** Name the first stop of each way on offer. @param {Entry} entry */
export const firstStops = ({ hand }) =>
  hand.fork.map(([{ target: point, hit }]) =>
    hit ? message("entry.stop.hit", { point }) : message("entry.stop.plain", { point }),
  );
