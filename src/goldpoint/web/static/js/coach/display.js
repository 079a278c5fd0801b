// Showing a picture on the board, in place of the position that is being played.

/** @import { Scene } from "../board/scenes.js" */
/** @import { Effect } from "../runtime/effects.js" */
/** @import { SettingsState } from "../settings/state.js" */
/** @import { CoachCard, Picture } from "../wire.js" */
import { pictureScene, throwOf } from "../board/scenes.js";
import { afterSteps } from "../board/stacks.js";
import { durationOf } from "../settings/state.js";

/**
 * @typedef {object} ShownPlay
 * @property {string} id Tells it from the others, and means nothing more.
 * @property {Picture} picture
 * @property {"advice" | "played"} tone Of its arrows.
 * @property {number} [turnSeq] If it is a turn of the game, and not a card's picture.
 * @property {number[]} [points] What a reason is about.
 * @property {number} [stepsShown] While it plays out.
 */

/**
 * @typedef {object} Display
 * @property {ShownPlay | null} pinned It stays until it is dismissed.
 * @property {ShownPlay | null} hovered It lasts while it is pointed at.
 */

/** @typedef {{type: "pin", play: ShownPlay | null} | {type: "hover", play: ShownPlay | null} | {type: "next step"}} DisplayAction */

/** @type {Display} */
export const NOTHING_SHOWN = { pinned: null, hovered: null };

/** @param {ShownPlay | null} play @returns {Display} */
export const pinning = (play) => ({ pinned: play, hovered: null });

/** @param {Display} display */
export const shownPlay = ({ pinned, hovered }) => hovered ?? pinned;

/** @param {CoachCard} card @param {string} key @returns {ShownPlay} */
export const cardPlay = ({ pictures }, key) => ({
  id: key,
  picture: pictures[key],
  tone: key.endsWith("best") ? "advice" : "played",
});

/** @param {ShownPlay} play @returns {ShownPlay} */
export const playingOut = (play) => ({ ...play, stepsShown: 0 });

/** Find what a card plays out on arrival. @param {CoachCard} card */
export const openingPlay = (card) =>
  card.plays_out ? playingOut(cardPlay(card, card.plays_out)) : null;

/** @param {Display} display @param {DisplayAction} action @returns {Display} */
export function updateDisplay(display, action) {
  if (action.type === "pin") return pinning(action.play);
  if (action.type === "hover") return { ...display, hovered: action.play };
  if (display.pinned?.stepsShown === undefined) return display;
  const { stepsShown, ...play } = display.pinned;
  const isFinished = stepsShown === play.picture.steps.length;
  return { ...display, pinned: isFinished ? play : { ...play, stepsShown: stepsShown + 1 } };
}

/** @param {Display} display @param {SettingsState} settings @returns {Effect<DisplayAction> | null} */
export function stepTimer({ pinned }, settings) {
  if (pinned?.stepsShown === undefined) return null;
  return {
    key: `step ${pinned.stepsShown} of ${pinned.id}`,
    ms: durationOf(settings, pinned.stepsShown ? 2 : 3),
    then: () => ({ type: "next step" }),
  };
}

/** @param {ShownPlay} play @param {number} pace @returns {Scene} */
export function playScene({ id, picture, tone, points = [], stepsShown }, pace) {
  const scene = pictureScene(picture, tone);
  if (stepsShown === undefined)
    return { ...scene, marks: { points, tone: "idea" }, pace: pace / 2 };
  const { board, mover, dice } = picture;
  const steps = picture.steps.slice(0, stepsShown);
  return {
    ...scene,
    board: afterSteps(board, mover, steps),
    thrown: throwOf(mover, dice, steps, id),
    arrows: null,
    trail: steps.slice(-1),
    pace: stepsShown ? pace : pace / 2,
  };
}
