// Asking the coach, and what its cards do to the state.

/** @import { CoachCard } from "../wire.js" */
/** @import { State } from "./state.js" */
import { atRest } from "./entry.js";
import { cardPath, isEntering, mayDouble, phaseOf, turnToJudge } from "./state.js";

/** @param {State} state @param {number} seq @param {string} topic @returns {State} */
export const withQuestion = (state, seq, topic) => ({
  ...state,
  question: cardPath(state, seq, topic),
});

/**
 * With a whole play on the board, the question is "why not this one?". Part of one is taken back,
 * since a hint is about the whole roll.
 * @param {State} state @returns {State}
 */
export function askForHint(state) {
  if (facesCubeChoice(state)) return withQuestion(atRest(state), state.game.seq, "advice");
  if (!isEntering(state)) return state;
  const { game, path } = state;
  if (phaseOf(state) === "move")
    return withQuestion({ ...atRest(state), path: [] }, game.seq, "advice");
  if (!path.length) return state;
  const play = path.map(({ origin, target }) => `${origin}/${target}`).join(" ");
  return withQuestion(atRest(state), game.seq, `advice?${new URLSearchParams({ play })}`);
}

/** Swap a nudge for its answer. @param {State} state @returns {State} */
export const reveal = (state) =>
  state.card?.kind === "nudge"
    ? withQuestion({ ...state, study: null, refusal: null }, state.card.seq, "advice")
    : state;

/** @param {State} state @returns {State} */
export const resumed = (state) => ({
  ...state,
  refusal: null,
  pausedFor: null,
  study: null,
  preview: null,
});

/** @param {State} state @param {CoachCard} card @returns {State} */
export function withVerdict(state, card) {
  const pausedFor = card.kind === "nudge" ? card.side : null;
  // A missed double matters more than a mark for the play that followed it.
  const { card: last } = state;
  const isAboutCube = last?.kind === "verdict" && last.seq === card.seq - 1 && !last.pictures.best;
  const kept = isAboutCube && !card.pictures.other ? last : card;
  return { ...state, card: kept, pausedFor, judged: card.seq };
}

/** The reply to a play brings its verdict, which then need not be asked for. @param {State} state @returns {State} */
export function withItsVerdict(state) {
  const { verdict } = state.game;
  return verdict && verdict.seq === turnToJudge(state)?.seq ? withVerdict(state, verdict) : state;
}

/** @param {State} state @param {CoachCard} card @returns {State} */
export function withAnswer(state, card) {
  const { plays_out: name, pictures } = card;
  // A study of the old card's picture goes with that card.
  const kept = state.study?.name === `turn ${card.seq}` ? state.study : null;
  const study = name ? { name, picture: pictures[name], made: 0 } : kept;
  return { ...state, card, study, preview: null, question: null };
}

/** @param {State} state @returns {State} */
export function nextStep(state) {
  if (state.study?.made === undefined) return state;
  const { made, ...study } = state.study;
  return {
    ...state,
    study: made < study.picture.steps.length ? { ...study, made: made + 1 } : study,
  };
}

/** A question outlives the turn in progress, unless it is about that turn. @param {State} state */
export const pastQuestion = (state) =>
  state.question?.startsWith(cardPath(state, state.game.seq, "")) ? null : state.question;

/** An empty card leaves the last one where it is. @param {State} state @param {CoachCard} card @returns {State} */
export const withCubeVerdict = (state, card) => ({
  ...state,
  card: card.html && !state.pausedFor ? card : state.card,
  cubeJudged: card.seq,
});

/** @param {State} state */
export function facesCubeChoice(state) {
  const { game } = state;
  const mayOffer = ["roll", "doubling"].includes(phaseOf(state)) && mayDouble(game);
  return phaseOf(state) === "doubled" || (mayOffer && game.turn !== game.computer);
}
