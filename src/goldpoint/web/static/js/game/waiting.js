// What the status line says while the next act is someone else's.

/** @import { GameView, Side } from "../wire.js" */
/** @import { State } from "./state.js" */
import { opponent } from "../board/stacks.js";
import { rollName } from "../board/words.js";
import { say, sentences } from "../runtime/language.js";
import { actorOf, isYours } from "./seats.js";
import { nameOf, offersToResign, rolled, toRoll } from "./words.js";

/** @param {State} state */
export function waitingText({ game, connection: { present } }) {
  if (!game.friends) return say("game.thinking", { who: nameOf(game, actorOf(game)) });
  const { awaited, offer, is_hinted } = game.friends;
  if (offer)
    return isYours(game, offer.side) ? say("game.friends.offer_made") : offersToResign(game, offer);
  if (!awaited) return say("game.opening");
  const who = nameOf(game, awaited);
  if (present && !present.includes(awaited)) return say("game.friends.is_away", { who });
  return sentences(doing(game, awaited), is_hinted ? say("game.friends.took_a_hint", { who }) : "");
}

/** Say that the friend is away before the opening throw, or give null. @param {State} state */
export function missingFriend({ game, connection: { present } }) {
  const friend = game.friends && game.viewer && opponent(game.viewer);
  if (!friend || !present || present.includes(friend)) return null;
  return say("game.friends.has_not_come", { who: nameOf(game, friend) });
}

/** @param {GameView} game @param {Side} side */
function doing(game, side) {
  const who = nameOf(game, side);
  if (game.paused_for) return say("game.friends.may_try_again", { who });
  if (game.phase === "doubled") return say("game.friends.weighs_the_double", { who });
  if (game.is_retry) return say("game.friends.tries_again", { who, roll: rollName(game.dice) });
  return game.dice.length ? rolled(game, side, game.dice) : toRoll(game, side);
}
