// What the status line says while the next act is someone else's.

/** @import { GameView, Side } from "../wire.js" */
/** @import { State } from "./state.js" */
import { opponent } from "../board/stacks.js";
import { sentences } from "../runtime/language.js";
import { actorOf, isYours } from "./seats.js";
import * as words from "./words.js";

/** @param {State} state */
export function waitingText({ game, connection: { present } }) {
  if (!game.friends) return words.thinking(game, actorOf(game));
  const { awaited, offer, is_hinted } = game.friends;
  if (offer)
    return isYours(game, offer.side) ? words.OFFER_MADE : words.offersToResign(game, offer);
  if (!awaited) return words.OPENING;
  if (present && !present.includes(awaited)) return words.isAway(game, awaited);
  return sentences(doing(game, awaited), is_hinted ? words.tookAHint(game, awaited) : "");
}

/** What to say before the opening throw if the friend is elsewhere; otherwise null. @param {State} state */
export function missingFriend({ game, connection: { present } }) {
  const friend = game.friends && game.viewer && opponent(game.viewer);
  return friend && present && !present.includes(friend) ? words.hasNotCome(game, friend) : null;
}

/** @param {GameView} game @param {Side} side */
function doing(game, side) {
  if (game.paused_for) return words.mayTryAgain(game, side);
  if (game.phase === "doubled") return words.weighsTheDouble(game, side);
  if (game.is_retry) return words.triesAgain(game, side, game.dice);
  return game.dice.length ? words.rolled(game, side, game.dice) : words.toRoll(game, side);
}
