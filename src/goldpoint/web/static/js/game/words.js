// Choosing the game page's messages. A game's `viewer` is the side that is called "you", if any.

/** @import { GameView, OfferView, Opening, Side } from "../wire.js" */
import { opponent } from "../board/stacks.js";
import { rollName, sideName } from "../board/words.js";
import { message, say } from "../runtime/language.js";

/** Name a side that is not called "you". @param {GameView} game @param {Side} side */
export function nameOf(game, side) {
  const { name, is_named } = game.seats[side];
  return is_named ? message("side.named", { name }) : sideName(side);
}

/** @param {GameView} game @param {Opening} opening */
export function opened(game, opening) {
  const [{ white, black, ties }, { viewer }] = [opening, game];
  const starter = white > black ? "white" : "black";
  if (!viewer) {
    const [who, other] = [nameOf(game, "white"), nameOf(game, "black")];
    const values = { who, other, first: white, second: black, starter: nameOf(game, starter) };
    return ties ? say("game.opened.named_after_tie", values) : say("game.opened.named", values);
  }
  const side = opponent(viewer);
  const values = { own: opening[viewer], theirs: opening[side], other: nameOf(game, side) };
  if (starter === viewer)
    return ties
      ? say("game.opened.you_start_after_tie", values)
      : say("game.opened.you_start", values);
  return ties
    ? say("game.opened.other_starts_after_tie", values)
    : say("game.opened.other_starts", values);
}

/** @param {GameView} game @param {Side} side */
export const toRoll = (game, side) =>
  side === game.viewer ? say("game.your_roll") : say("game.to_roll", { who: nameOf(game, side) });

/** @param {GameView} game @param {Side} side @param {number[]} dice */
export function rolled(game, side, dice) {
  const values = { who: nameOf(game, side), roll: rollName(dice), die: dice[0] };
  return dice.length > 2 ? say("game.rolled_doubles", values) : say("game.rolled", values);
}

/** @param {GameView} game @param {Side} side @param {number[]} dice */
export const plays = (game, side, dice) =>
  side === game.viewer
    ? say("game.you_play", { roll: rollName(dice) })
    : say("game.plays", { who: nameOf(game, side), roll: rollName(dice) });

/** @param {GameView} game @param {Side} taker @param {number} value The cube's, before the double. */
export const takeOrPass = (game, taker, value) =>
  taker === game.viewer
    ? say("game.you_take_or_pass", { doubled: 2 * value, value })
    : say("game.take_or_pass", { who: nameOf(game, taker), doubled: 2 * value, value });

/** @param {GameView} game @param {OfferView} offer */
export const offersToResign = (game, { side, level, points }) =>
  say(`game.friends.resigns_${level}`, { who: nameOf(game, side), count: points });
