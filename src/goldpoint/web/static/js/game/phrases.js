// Small pieces of English that several views use.

/** @import { GameView } from "../wire.js" */

/** @param {string} word */
export const titled = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {number[]} dice */
export const rollName = (dice) => `${dice[0]}-${dice[1]}`;

/** @param {GameView} game */
export function openingSentence({ opening, computer, turn }) {
  if (!opening) return "";
  const white = computer ? "you" : "White";
  const starter = turn === "black" ? "Black starts" : computer ? "you start" : "White starts";
  const throws = `${white} threw ${opening.white} and Black ${opening.black}`;
  return titled(
    `${opening.ties ? "after a tie, " : ""}${throws}, so ${starter} with both numbers.`,
  );
}
