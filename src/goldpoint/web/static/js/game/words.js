// What the game page says. `viewer` is the side that is called "you", if there is one.

/** @import { Opening, Side } from "../wire.js" */
import { opponent } from "../board/stacks.js";
import { NAMES, rollName } from "../board/words.js";

export const BUTTONS = {
  start: "Roll to start",
  useDice: "Use these",
  take: "Take",
  pass: "Pass",
  cancel: "Cancel",
  tryAgain: "Try again",
  back: "Back to the game",
  review: "Review",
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

/** @param {Opening} opening @param {Side | null} viewer */
export function opened(opening, viewer) {
  const { white, black, ties } = opening;
  const starter = white > black ? "white" : "black";
  if (!viewer) {
    return ties
      ? `After a tie, White threw ${white} and Black ${black}, so ${NAMES[starter]} starts with both numbers.`
      : `White threw ${white} and Black ${black}, so ${NAMES[starter]} starts with both numbers.`;
  }
  const [own, theirs, other] = [
    opening[viewer],
    opening[opponent(viewer)],
    NAMES[opponent(viewer)],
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

/** @param {Side} side @param {Side | null} viewer */
export const toRoll = (side, viewer) =>
  side === viewer ? "Your roll." : `${NAMES[side]} to roll.`;

/** @param {Side} side @param {number[]} dice */
export const rolled = (side, dice) =>
  dice.length > 2
    ? `${NAMES[side]} rolled ${rollName(dice)}: four ${dice[0]}s.`
    : `${NAMES[side]} rolled ${rollName(dice)}.`;

/** @param {number[]} dice */
export const sameRollAgain = (dice) => `The same ${rollName(dice)} again.`;

/** @param {Side} side */
export const thinking = (side) => `${NAMES[side]} is thinking…`;

/** @param {Side} side @param {Side | null} viewer @param {number[]} dice */
export const plays = (side, viewer, dice) =>
  side === viewer ? `You play ${rollName(dice)}.` : `${NAMES[side]} plays ${rollName(dice)}.`;

/** @param {Side} side @param {number[]} dice @param {number} hits */
export function played(side, dice, hits) {
  const [name, roll] = [NAMES[side], rollName(dice)];
  return [
    `${name} played ${roll}.`,
    `${name} played ${roll} and hit.`,
    `${name} played ${roll} and hit twice.`,
    `${name} played ${roll} and hit three times.`,
    `${name} played ${roll} and hit four times.`,
  ][hits];
}

/** @param {Side} side @param {number[]} dice @param {string} steps */
export const rolledAndMoved = (side, dice, steps) =>
  `${NAMES[side]} rolled ${rollName(dice)} and moved ${steps}.`;

/** @param {Side} taker @param {number} value The cube's, before the double. */
export const offerDouble = (taker, value) =>
  `Offer to play for ${2 * value}? If ${NAMES[taker]} takes, only ${NAMES[taker]} may double next.`;

/** @param {number} value The cube's, before the double. */
export const doubleTo = (value) => `Double to ${2 * value}`;

/** @param {Side} side */
export const doubles = (side) => `${NAMES[side]} doubles.`;

/** @param {Side} taker @param {Side | null} viewer @param {number} value The cube's, before the double. */
export const takeOrPass = (taker, viewer, value) =>
  taker === viewer
    ? `Take, and play on for ${2 * value}; or pass, and lose ${value}.`
    : `${NAMES[taker]}: take, and play on for ${2 * value}; or pass, and lose ${value}.`;

/** @param {Side} side @param {number} value */
export const takes = (side, value) => `${NAMES[side]} takes: the game is worth ${value}.`;

/** @param {string} headline */
export const result = (headline) => `${headline}.`;

/** @param {number} rolls */
export const shots = (rolls) => `${rolls}/36`;

/** @param {number} rolls */
export const showShots = (rolls) => `${rolls}/36 rolls can hit you. Show them.`;

/** @param {number} rolls */
export const rollsCanHit = (rolls) => `${rolls} of 36 rolls can hit.`;
