// Taking in what a match's stream says.

/** @import { MatchEvent } from "../wire.js" */
/** @import { State } from "./state.js" */
import { changed } from "./state.js";

/** @param {State} state @param {MatchEvent} event @returns {State} */
export function withEvent(state, event) {
  const { game, connection } = state;
  if (event.kind === "attendance") return changed(state, "connection", { present: event.sides });
  if (event.game !== null && event.game !== game.id) return state;
  if (event.seq !== null)
    return changed(state, "connection", { heardSeq: Math.max(connection.heardSeq, event.seq) });
  // An answer that is on its way may be older than this change, so the count has it asked anew.
  const newsCount = connection.newsCount + 1;
  return changed(state, "connection", { isStale: true, newsCount, heardSeq: 0 });
}

/** Whether the log is known to have gone further than the page has. @param {State} state */
export const isBehind = ({ game, connection }) => connection.heardSeq > game.seq;
