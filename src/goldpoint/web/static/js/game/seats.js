// Who sits where. Whose turn it is, who may move, and who is called "you" are separate things.

/** @import { GameView, Side } from "../wire.js" */
/** @import { State } from "./state.js" */
import { SIDES, opponent } from "../board/stacks.js";

/** Tell whether this page moves for a side. @param {GameView} game @param {Side} side */
export const isYours = (game, side) => game.seats[side].is_yours;

/** Tell whether this page only watches. @param {GameView} game */
export const isWatcher = (game) => !isYours(game, "white") && !isYours(game, "black");

/** Find who acts next: the side on roll, or the one doubled. @param {GameView} game */
export const actorOf = ({ phase, turn }) => (phase === "doubled" ? opponent(turn) : turn);

/** Find whose numbers the board shows. @param {State} state @returns {Side} */
export const numberedSide = ({ game, playback }) =>
  game.viewer ?? playback.frames[0]?.mover ?? game.turn;

/** @param {State} state @param {Side} side */
export function isCoached({ game, settings }, side) {
  if (game.friends) return game.friends.is_coached && isYours(game, side);
  const name = game.seats[side].coach_switch;
  return name !== null && settings.values[name];
}

/** @param {State} state */
export const hasCoach = (state) => SIDES.some((side) => isCoached(state, side));
