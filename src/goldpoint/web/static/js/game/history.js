// Looking back through the game, which changes nothing in it.

/** @import { ShownPlay } from "../coach/display.js" */
/** @import { PlayedTurn } from "../wire.js" */
/** @import { State } from "./state.js" */
import { NOTHING_SHOWN, pinning, playingOut } from "../coach/display.js";
import { askCoach } from "./advice.js";
import { turnFrames } from "./frames.js";
import { atRest, changed } from "./state.js";
import { isPaused } from "./verdicts.js";

/** @param {PlayedTurn} turn @returns {ShownPlay} */
export const turnPlay = (turn) => ({
  id: `turn ${turn.seq}`,
  picture: turn,
  tone: "played",
  turnSeq: turn.seq,
});

/** The turn being looked at, counted from 0; one past the last for the game as it stands.
 * @param {State} state */
export function browsedIndex({ game, display }) {
  const index = game.turns.findIndex(({ seq }) => seq === display.pinned?.turnSeq);
  return index < 0 ? game.turns.length : index;
}

/** @param {State} state @param {number} by @returns {State} */
export function browse(state, by) {
  const turn = state.game.turns[Math.max(browsedIndex(state) + by, 0)];
  const present = backToTheGame(atRest(state));
  if (!turn) return present;
  const browsed = { ...present, display: pinning(turnPlay(turn)) };
  // Once the game is over there is nothing to give away, so each turn comes with its verdict.
  return state.game.phase === "over" ? askCoach(browsed, turn.seq) : browsed;
}

/** Open at the turn that a link names, as in `#turn-12`. @param {State} state @param {string} hash */
export function openedAt(state, hash) {
  const { turns, seq: latest } = state.game;
  const index = turns.findIndex(({ seq }) => hash === `#turn-${seq}`);
  if (index < 0) return state;
  // The verdict on the last turn would otherwise arrive, and replace the one asked for.
  return browse(changed(state, "coach", { judged: latest - 1 }), index - turns.length);
}

/** Play the turn being looked at through again, or else the last one. @param {State} state @returns {State} */
export function replay(state) {
  const { game, display } = state;
  const [browsed, last] = [game.turns[browsedIndex(state)], game.turns.at(-1)];
  if (!last) return state;
  if (browsed || isPaused(state))
    return { ...state, display: { ...display, pinned: playingOut(turnPlay(browsed ?? last)) } };
  return changed(backToTheGame(atRest(state)), "playback", { frames: turnFrames(game, last) });
}

/** @param {State} state @returns {State} */
export const backToTheGame = (state) => ({
  ...state,
  display: NOTHING_SHOWN,
  playback: { frames: [], count: state.playback.count + state.playback.frames.length },
});
