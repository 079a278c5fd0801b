// Asking the coach for a card.

/** @import { CoachCard } from "../wire.js" */
/** @import { State } from "./state.js" */
import { openingPlay, pinning } from "../coach/display.js";
import { atRest as entryAtRest, isComplete, restarted } from "../entry/state.js";
import { besideItsBoard } from "./choices.js";
import { isEntering, mayDouble, phaseOf } from "./phase.js";
import { isYours } from "./seats.js";
import { atRest, changed } from "./state.js";

const IN_FULL = "advice?full=true";

/** @param {State} state @param {number} seq @param {string} [topic] @returns {State} */
export const askCoach = (state, seq, topic = "advice") =>
  state.game.may_consult ? changed(state, "coach", { request: { seq, topic } }) : state;

/** @param {State} state */
export function mayAskForHint(state) {
  const { game } = state;
  const phase = phaseOf(state);
  if (!game.may_consult) return false;
  if (phase === "roll" || phase === "doubling") return mayDouble(game) && isYours(game, game.turn);
  return phase === "doubled" || (isEntering(state) && !isComplete(restarted(state.entry)));
}

/**
 * With a whole play on the board, the question is "why not this one?". Part of one is taken back,
 * since a hint is about the whole roll.
 * @param {State} state @returns {State}
 */
export function askForHint(state) {
  const { game, entry } = state;
  if (!mayAskForHint(state)) return state;
  if (!isComplete(entry)) return askCoach({ ...atRest(state), entry: restarted(entry) }, game.seq);
  const play = entry.path.map(({ origin, target }) => `${origin}/${target}`).join(" ");
  return askCoach(atRest(state), game.seq, `advice?${new URLSearchParams({ play })}`);
}

/** Swap a nudge for its whole answer. @param {State} state @returns {State} */
export function reveal(state) {
  const { card } = state.coach;
  if (card?.kind !== "nudge") return state;
  const display = { ...state.display, pinned: null };
  return askCoach({ ...state, display, entry: entryAtRest(state.entry) }, card.seq, IN_FULL);
}

/** Take the card that was asked for.
 * @param {State} state @param {CoachCard} card @returns {State} */
export function withAdvice(state, card) {
  const { game, coach, display } = state;
  // In a finished game, a card never stands beside the final board.
  const browsed = coach.browsed ?? (game.phase === "over" ? card.seq : undefined);
  const slot = browsed === card.seq ? { browsed, pastCard: card } : { card };
  // A picture from the old card goes with that card.
  const kept = display.pinned?.turnSeq === undefined ? null : display.pinned;
  const shown = { ...state, display: pinning(openingPlay(card) ?? kept) };
  return besideItsBoard(changed(shown, "coach", { ...slot, request: null }));
}

/** Drop a request about the turn in progress. Any other outlives that turn.
 * @param {State} state @returns {State} */
export const withoutHintRequest = (state) =>
  state.coach.request?.seq === state.game.seq ? changed(state, "coach", { request: null }) : state;
