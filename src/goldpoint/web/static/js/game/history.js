// Looking back through the game, which changes nothing in it.

/** @import { PlayedTurn } from "../wire.js" */
/** @import { State } from "./state.js" */
import { withQuestion } from "./coaching.js";
import { atRest } from "./entry.js";
import { turnFrames } from "./frames.js";

/** @param {PlayedTurn} turn */
export const turnStudy = (turn) => ({ name: `turn ${turn.seq}`, picture: turn });

/** The turn being looked at, counted from 0; one past the last for the game as it stands.
 * @param {State} state */
export function browsedIndex({ game, study }) {
  const index = game.turns.findIndex((turn) => turnStudy(turn).name === study?.name);
  return index < 0 ? game.turns.length : index;
}

/** @param {State} state @param {number} by @returns {State} */
export function browse(state, by) {
  const turn = state.game.turns[Math.max(browsedIndex(state) + by, 0)];
  const browsed = {
    ...atRest(state),
    frames: [],
    preview: null,
    study: turn ? turnStudy(turn) : null,
  };
  // Once the game is over there is nothing to give away, so each turn comes with its verdict.
  return turn && state.game.phase === "over" ? withQuestion(browsed, turn.seq, "advice") : browsed;
}

/** Open at the turn that a link names, as in `#turn-12`. @param {State} state @param {string} hash */
export function openedAt(state, hash) {
  const index = state.game.turns.findIndex(({ seq }) => hash === `#turn-${seq}`);
  // The verdict on the last turn would otherwise arrive, and replace the one asked for.
  const judged = { judged: state.game.seq, cubeJudged: state.game.seq };
  return index < 0 ? state : browse({ ...state, ...judged }, index - state.game.turns.length);
}

/** Play the turn being looked at through again, or else the last one. @param {State} state @returns {State} */
export function replay(state) {
  const { game, pausedFor } = state;
  const [browsed, last] = [game.turns[browsedIndex(state)], game.turns.at(-1)];
  if (!last) return state;
  if (!browsed && !pausedFor)
    return { ...atRest(state), study: null, frames: turnFrames(game, last) };
  return { ...state, study: { ...turnStudy(browsed ?? last), made: 0 } };
}

/** @param {State} state @returns {State} */
export const backToTheGame = (state) => ({ ...state, study: null, preview: null, frames: [] });
