// The earlier choices of a game: its turns, its first tries, and what was done with the cube.

/** @import { ShownPlay } from "../coach/display.js" */
/** @import { Scene } from "../board/scenes.js" */
/** @import { GameView, PastChoice } from "../wire.js" */
/** @import { State } from "./state.js" */
import { NOTHING_SHOWN, pinning } from "../coach/display.js";
import { changed } from "./state.js";

/** List the choices in order. @param {GameView} game @returns {PastChoice[]} */
export const choicesOf = ({ turns, other_choices }) =>
  [...turns, ...other_choices].sort((a, b) => a.seq - b.seq);

/** @param {GameView} game @param {number | undefined} seq */
export const choiceAt = (game, seq) => choicesOf(game).find((choice) => choice.seq === seq);

/** @param {PastChoice} choice @returns {ShownPlay} */
export const choicePlay = (choice) => ({
  id: `turn ${choice.seq}`,
  picture: choice,
  tone: "played",
  turnSeq: choice.seq,
});

/** Give the cube as it was at a choice. @param {PastChoice} choice @returns {Scene["cube"]} */
export const cubeAt = ({ cube, mover }) =>
  cube && { value: cube.value, owner: cube.owner, offeredTo: cube.is_offered ? mover : null };

/** Show the board of the earlier choice that a card is about.
 * @param {State} state @returns {State} */
export function besideItsBoard(state) {
  const { game, coach, display } = state;
  if (coach.browsed === undefined || display.pinned) return state;
  const choice = choiceAt(game, coach.browsed);
  return choice ? { ...state, display: pinning(choicePlay(choice)) } : inThePresent(state);
}

/** Put away any picture, and any earlier choice with its card. @param {State} state @returns {State} */
export function inThePresent(state) {
  const { browsed, request } = state.coach;
  return changed({ ...state, display: NOTHING_SHOWN }, "coach", {
    browsed: undefined,
    pastCard: null,
    request: request?.seq === browsed ? null : request,
  });
}
