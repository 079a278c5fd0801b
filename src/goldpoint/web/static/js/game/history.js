// Looking back through the game, which changes nothing in it.

/** @import { PastChoice } from "../wire.js" */
/** @import { State } from "./state.js" */
import { pinning, playingOut } from "../coach/display.js";
import { askCoach } from "./advice.js";
import { choiceAt, choicePlay, choicesOf, inThePresent } from "./choices.js";
import { turnFrames } from "./frames.js";
import { hasCoach } from "./seats.js";
import { atRest, changed } from "./state.js";
import { isJudging, isPaused } from "./verdicts.js";

/** Find the index of the choice shown, or one past the last for the present.
 * @param {State} state */
export function browsedIndex(state) {
  const choices = choicesOf(state.game);
  const index = choices.findIndex(({ seq }) => seq === state.coach.browsed);
  return index < 0 ? choices.length : index;
}

/** @param {State} state @param {number} by @returns {State} */
export function browse(state, by) {
  const choice = choicesOf(state.game)[Math.max(browsedIndex(state) + by, 0)];
  if (!choice) return backToTheGame(atRest(state));
  const browsed = showing(state, choice);
  return comesWithVerdict(state, choice) ? askCoach(browsed, choice.seq) : browsed;
}

/** Tell whether to show a choice's verdict. It must not give away a second try or a take.
 * @param {State} state @param {PastChoice} choice */
function comesWithVerdict(state, { seq }) {
  const { game } = state;
  const isOpen = game.paused_for || isJudging(state) || game.phase === "doubled";
  return game.phase === "over" || (hasCoach(state) && !(isOpen && seq === game.seq - 1));
}

/** Show a choice from the move list and ask about it, or put it away again.
 * @param {State} state @param {number} seq @returns {State} */
export function lookAt(state, seq) {
  const choice = choiceAt(state.game, seq);
  if (!choice || state.display.pinned?.turnSeq === seq) return backToTheGame(atRest(state));
  return askCoach(showing(state, choice), seq);
}

/** Name a choice in a link. @param {number} seq */
export const hashOf = (seq) => `#turn-${seq}`;

/** Open at the choice that a link names. @param {State} state @param {string} hash @returns {State} */
export function openedAt(state, hash) {
  const choices = choicesOf(state.game);
  const index = choices.findIndex(({ seq }) => hash === hashOf(seq));
  if (index < 0) return state;
  // The verdict on the last turn would otherwise arrive, and replace the one asked for.
  const quiet = changed(state, "coach", { judged: state.game.seq - 1 });
  return browse(quiet, index - browsedIndex(quiet));
}

/** @param {State} state @param {PastChoice} choice @returns {State} */
function showing(state, choice) {
  const shown = { ...backToTheGame(atRest(state)), display: pinning(choicePlay(choice)) };
  const { card, pastCard } = state.coach;
  return changed(shown, "coach", {
    browsed: choice.seq,
    pastCard,
    card: state.game.phase === "over" ? null : card,
  });
}

/** Play the turn being looked at through again, or else the last one. @param {State} state @returns {State} */
export function replay(state) {
  const { game, display } = state;
  const [browsed, last] = [choiceAt(game, state.coach.browsed), game.turns.at(-1)];
  if (!last) return state;
  if (browsed || isPaused(state))
    return { ...state, display: { ...display, pinned: playingOut(choicePlay(browsed ?? last)) } };
  return changed(backToTheGame(atRest(state)), "playback", { frames: turnFrames(game, last) });
}

/** @param {State} state @returns {State} */
export const backToTheGame = (state) => ({
  ...inThePresent(state),
  playback: { frames: [], count: state.playback.count + state.playback.frames.length },
});
