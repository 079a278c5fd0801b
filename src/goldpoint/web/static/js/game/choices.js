// The earlier choices of a game: its turns, its first tries, and what was done with the cube.

/** @import { ShownPlay } from "../coach/display.js" */
/** @import { Scene } from "../board/scenes.js" */
/** @import { GameView, PastChoice } from "../wire.js" */
/** @import { State } from "./state.js" */

/** In the order that they were made. @param {GameView} game @returns {PastChoice[]} */
export const choicesOf = ({ turns, older, other_choices }) =>
  [...turns, ...(older?.other_choices ?? []), ...other_choices].sort((a, b) => a.seq - b.seq);

/** @param {GameView} game @param {number | undefined} seq */
export const choiceAt = (game, seq) => choicesOf(game).find((choice) => choice.seq === seq);

/** @param {PastChoice} choice @returns {ShownPlay} */
export const choicePlay = (choice) => ({
  id: `turn ${choice.seq}`,
  picture: choice,
  tone: "played",
  turnSeq: choice.seq,
});

/** The cube as it stood at a choice. @param {PastChoice} choice @returns {Scene["cube"]} */
export const cubeAt = ({ cube, mover }) =>
  cube && { value: cube.value, owner: cube.owner, offeredTo: cube.is_offered ? mover : null };

/** In a finished game, the choice that the coach's card was asked about. @param {State} state */
export function reviewedChoice({ game, coach: { card } }) {
  return game.phase === "over" && card?.kind === "answer" ? choiceAt(game, card.seq) : undefined;
}

/** The `seq` of the choice being looked at, be it through one of its card's pictures. @param {State} state */
export function browsedSeq(state) {
  const { pinned } = state.display;
  return pinned ? (pinned.turnSeq ?? reviewedChoice(state)?.seq) : undefined;
}

/** In a finished game, a card never stands beside the final board but beside its own. @param {State} state @returns {State} */
export function besideItsBoard(state) {
  const choice = reviewedChoice(state);
  if (!choice || state.display.pinned) return state;
  return { ...state, display: { ...state.display, pinned: choicePlay(choice) } };
}
