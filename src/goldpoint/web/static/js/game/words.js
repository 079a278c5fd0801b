// What the game page says. A game's `viewer` is the side that is called "you", if there is one.

/** @import { GameView, OfferView, Opening, Side } from "../wire.js" */
import { opponent } from "../board/stacks.js";
import { NAMES, rollName } from "../board/words.js";
import { plural } from "../runtime/language.js";
import { nameOf } from "./seats.js";

export const BUTTONS = {
  start: "Roll to start",
  useDice: "Use these",
  take: "Take",
  pass: "Pass",
  cancel: "Cancel",
  answer: "Answer",
  details: "Details",
  tryAgain: "Try again",
  back: "Back to the game",
  review: "Review",
  accept: "Accept",
  decline: "Decline",
  newGame: "New game",
  watchOn: "Watch the next game",
  watching: "Watching",
};

/** What can be typed in place of a play. */
export const TYPED = {
  roll: "roll",
  hint: "hint",
  double: "double",
  yes: "yes",
  take: "take",
  no: "no",
  pass: "pass",
  again: "again",
  answer: "answer",
};

export const OPENING = "Each side throws one die, and the higher starts.";
export const TIE = "A tie.";
export const CRAWFORD =
  "One side needs just one more point, so this is the Crawford game: nobody may double.";
export const DOUBLE_BEFORE_ROLLING =
  "You can double only before you roll, and not on the first turn.";
export const JUDGING = "The coach is looking…";
export const COACH_IS_LATE = "The coach is late.";
export const COMPUTER_IS_LATE =
  "The computer is late. The game is saved, and will go on by itself.";
export const PAUSED = "The game is waiting, so you can play these dice again.";
export const TYPED_IN_A_PAUSE =
  "The game is waiting. Type again for another try, answer to see it, or done to play on.";
export const OVERTAKEN = "This game was played on in another window. This is how it stands now.";
export const RECORD_STOPS = "The record stops here.";
export const COUNTING_THE_COST = "Counting the cost…";

export const FRIEND_HAS_LEFT = "Your friend has deleted this match, so it ends here.";
export const RESIGN_ON_YOUR_TURN = "You can resign when it is your turn.";
export const OFFER_MADE = "You have offered to resign. Your friend may accept or decline.";
export const OFFER_DECLINED = "Your offer was declined.";
export const NEXT_GAME_WAITS = "The next game is waiting.";
export const REMATCH_WAITS = "A rematch is waiting.";
export const HERE = "here";
export const AWAY = "away";

/** @param {GameView} game @param {Opening} opening */
export function opened(game, opening) {
  const [{ white, black, ties }, { viewer }] = [opening, game];
  const starter = white > black ? "white" : "black";
  if (!viewer) {
    const [one, other, first] = [
      nameOf(game, "white"),
      nameOf(game, "black"),
      nameOf(game, starter),
    ];
    return ties
      ? `After a tie, ${one} threw ${white} and ${other} ${black}, so ${first} starts with both numbers.`
      : `${one} threw ${white} and ${other} ${black}, so ${first} starts with both numbers.`;
  }
  const [own, theirs, other] = [
    opening[viewer],
    opening[opponent(viewer)],
    nameOf(game, opponent(viewer)),
  ];
  if (starter === viewer) {
    return ties
      ? `After a tie, you threw ${own} and ${other} ${theirs}, so you start with both numbers.`
      : `You threw ${own} and ${other} ${theirs}, so you start with both numbers.`;
  }
  return ties
    ? `After a tie, you threw ${own} and ${other} ${theirs}, so ${other} starts with both numbers.`
    : `You threw ${own} and ${other} ${theirs}, so ${other} starts with both numbers.`;
}

/** @param {Side | null} viewer */
export function enterOpeningDice(viewer) {
  if (viewer === "white") return "Enter your opening die, then Black's.";
  if (viewer === "black") return "Enter White's opening die, then yours.";
  return "Enter White's opening die, then Black's.";
}

/** Short, to stay on one line above the dice. @param {Side | null} viewer */
export function enterCrawfordDice(viewer) {
  if (viewer === "white") return "Crawford game. Your die, then Black's.";
  if (viewer === "black") return "Crawford game. White's die, then yours.";
  return "Crawford game. White's die, then Black's.";
}

/** @param {Side} side @param {Side | null} viewer */
export const enterDice = (side, viewer) =>
  side === viewer ? "Enter your two dice." : `Enter ${NAMES[side]}'s two dice.`;

/** @param {number[]} dice */
export const useRoll = (dice) => `Use ${rollName(dice)}`;

/** @param {GameView} game @param {Side} side */
export const toRoll = (game, side) =>
  side === game.viewer ? "Your roll." : `${nameOf(game, side)} to roll.`;

/** @param {GameView} game @param {Side} side @param {number[]} dice */
export const rolled = (game, side, dice) =>
  dice.length > 2
    ? `${nameOf(game, side)} rolled ${rollName(dice)}: four ${dice[0]}s.`
    : `${nameOf(game, side)} rolled ${rollName(dice)}.`;

/** @param {number[]} dice */
export const sameRollAgain = (dice) => `The same ${rollName(dice)} again.`;

/** @param {GameView} game @param {Side} side */
export const thinking = (game, side) => `${nameOf(game, side)} is thinking…`;

/** @param {GameView} game @param {Side} side @param {number[]} dice */
export const plays = (game, side, dice) =>
  side === game.viewer
    ? `You play ${rollName(dice)}.`
    : `${nameOf(game, side)} plays ${rollName(dice)}.`;

/** @param {GameView} game @param {Side} side @param {number[]} dice @param {number} hits */
export function played(game, side, dice, hits) {
  const [name, roll] = [nameOf(game, side), rollName(dice)];
  return [
    `${name} played ${roll}.`,
    `${name} played ${roll} and hit.`,
    `${name} played ${roll} and hit twice.`,
    `${name} played ${roll} and hit three times.`,
    `${name} played ${roll} and hit four times.`,
  ][hits];
}

/** @param {GameView} game @param {Side} side @param {number[]} dice @param {string} steps */
export const rolledAndMoved = (game, side, dice, steps) =>
  `${nameOf(game, side)} rolled ${rollName(dice)} and moved ${steps}.`;

/** @param {GameView} game @param {Side} taker @param {number} value The cube's, before the double. */
export const offerDouble = (game, taker, value) =>
  `Offer to play for ${2 * value}? If ${nameOf(game, taker)} takes, only ${nameOf(game, taker)} may double next.`;

/** @param {number} value The cube's, before the double. */
export const doubleTo = (value) => `Double to ${2 * value}`;

/** @param {GameView} game @param {Side} side */
export const doubles = (game, side) => `${nameOf(game, side)} doubles.`;

/** @param {GameView} game @param {Side} taker @param {number} value The cube's, before the double. */
export const takeOrPass = (game, taker, value) =>
  taker === game.viewer
    ? `Take, and play on for ${2 * value}; or pass, and lose ${value}.`
    : `${nameOf(game, taker)}: take, and play on for ${2 * value}; or pass, and lose ${value}.`;

/** @param {GameView} game @param {Side} side @param {number} value */
export const takes = (game, side, value) =>
  `${nameOf(game, side)} takes: the game is worth ${value}.`;

/** @param {GameView} game @param {Side} side */
export const weighsTheDouble = (game, side) =>
  `${nameOf(game, side)} may take the double, or pass.`;

/** @param {GameView} game @param {Side} side */
export const mayTryAgain = (game, side) =>
  `The coach has offered ${nameOf(game, side)} a second try.`;

/** @param {GameView} game @param {Side} side @param {number[]} dice */
export const triesAgain = (game, side, dice) =>
  `${nameOf(game, side)} is having a second try at the ${rollName(dice)}.`;

/** @param {GameView} game @param {Side} side */
export const tookAHint = (game, side) => `${nameOf(game, side)} has asked for a hint.`;

/** @param {GameView} game @param {Side} side */
export const isAway = (game, side) => `${nameOf(game, side)} is away; the game will keep.`;

/** @param {GameView} game @param {Side} side */
export const hasNotCome = (game, side) =>
  `${nameOf(game, side)} is not at this board yet. You can wait, or roll to start.`;

/** @param {GameView} game @param {OfferView} offer */
export function offersToResign(game, { side, level, points }) {
  const worth = `${points} ${plural(points, { one: "point", other: "points" })}`;
  const name = nameOf(game, side);
  return [
    `${name} offers to resign a single game, for ${worth}.`,
    `${name} offers to resign a gammon, for ${worth}.`,
    `${name} offers to resign a backgammon, for ${worth}.`,
  ][level - 1];
}

export const ACCEPT_OR_DECLINE = "Accept, or decline and play on for more.";

/** @param {string} title */
export const yourTurnTitle = (title) => `Your turn · ${title}`;

/** @param {boolean} allows The viewer's own leave. @param {boolean} isOpen */
export function whoMayWatch(allows, isOpen) {
  if (isOpen) return "Anyone with this link can watch.";
  return allows ? "Nobody can watch until your friend allows it too." : "Nobody can watch.";
}

/** @param {string} headline */
export const result = (headline) => `${headline}.`;

/** @param {number} rolls */
export const shots = (rolls) => `${rolls}/36`;

/** @param {number} rolls */
export const showShots = (rolls) => `${rolls}/36 rolls can hit you. Show them.`;

/** @param {number} rolls */
export const rollsCanHit = (rolls) => `${rolls} of 36 rolls can hit.`;
