// The verdicts that come unasked, and the pause after an error.

/** @import { CoachCard, GameView, Settings } from "../wire.js" */
/** @import { State } from "./state.js" */
import { isCoached } from "./seats.js";
import { changed, reopened } from "./state.js";

/** @param {State} state */
export const isVerdictDue = ({ game, coach }) =>
  game.verdicts_due.some((seq) => seq > coach.judged) || Boolean(game.friends?.is_judging);

/** Tell whether the engine is late with a verdict. @param {State} state */
export const isCoachLate = (state) => state.connection.isLate && isVerdictDue(state);

/** Tell whether the last play's verdict, which may offer another try, is awaited.
 * @param {State} state */
export function isJudging(state) {
  const { game, coach } = state;
  const last = game.turns.at(-1);
  if (game.friends?.is_judging) return true;
  if (game.phase !== "roll" || !last || !isCoached(state, last.mover)) return false;
  return game.verdicts_due.includes(last.seq) && last.seq > coach.judged;
}

/**
 * Tell whether the page offers another try. The offer waits for its card, and while an earlier
 * choice is shown. It ends once it is answered or the coach is off, before the server knows.
 * @param {State} state
 */
export function isPaused(state) {
  const side = state.game.paused_for;
  if (side === null || state.coach.browsed !== undefined) return false;
  return isCoached(state, side) && !state.connection.command && !isJudging(state);
}

/** @param {State} state @param {CoachCard} verdict @returns {State} */
export function withVerdict(state, verdict) {
  const { card, judged } = state.coach;
  if (verdict.seq <= judged) return state;
  const isLookingBack = state.game.phase === "over" && state.display.pinned !== null;
  // An empty verdict on a play clears the card away. One on simply rolling leaves it.
  const isPlainRoll = !verdict.html && isAboutCube(state.game, verdict);
  const keepsCard = isPlainRoll || isLookingBack || outweighs(state.game, card, verdict);
  const fresh = verdict.html ? verdict : null;
  return changed(state, "coach", { card: keepsCard ? card : fresh, judged: verdict.seq });
}

/**
 * If a pause ends unanswered, as when the coach is switched off, drop its nudge and await the
 * verdict again.
 * @param {State} state @returns {State}
 */
export function withoutSpentNudge(state) {
  const { game, coach } = state;
  if (coach.card?.kind !== "nudge" || game.paused_for || coach.request) return state;
  const { seq } = coach.card;
  if (!game.turns.some((turn) => turn.seq === seq)) return state;
  return reopened(changed(state, "coach", { card: null, judged: Math.min(coach.judged, seq - 1) }));
}

/** Find the shown board's card. The old one stays until the new one comes. @param {State} state */
function currentCard({ coach: { card, browsed, pastCard, request } }) {
  if (browsed === undefined) return card;
  const cards = [pastCard, card];
  return cards.find((each) => each && (each.seq === browsed || request?.seq === browsed)) ?? null;
}

/** Find the card to draw. A verdict is hidden while its side's coach is off.
 * @param {State} state */
export function visibleCard(state) {
  const card = currentCard(state);
  const isUnasked = card?.kind === "verdict" || card?.kind === "nudge";
  return isUnasked && !isCoached(state, card.side) ? null : card;
}

/**
 * Keep a missed double's card over the verdict on a sound play after it.
 * @param {GameView} game @param {CoachCard | null} card @param {CoachCard} verdict
 */
function outweighs(game, card, verdict) {
  if (card?.kind !== "verdict" || card.seq !== verdict.seq - 1) return false;
  return isAboutCube(game, card) && !isAboutCube(game, verdict) && !verdict.is_error;
}

/** @param {GameView} game @param {CoachCard} card */
const isAboutCube = ({ cube }, card) => Boolean(cube?.choices.some(({ seq }) => seq === card.seq));

/** Tell whether these changes bear on which verdicts are due, or on pausing.
 * @param {Partial<Settings>} changes */
export const affectsVerdicts = (changes) =>
  ["coach", "coach_white", "coach_black", "detail", "pause"].some((name) => name in changes);
