// The status line and the main button of a game.

/** @import { Prompt as AnyPrompt } from "../runtime/prompt.js" */
/** @import { GameView } from "../wire.js" */
/** @import { State } from "./state.js" */
import { opponent } from "../board/stacks.js";
import { ROLL } from "../board/words.js";
import { entryPrompt } from "../entry/prompt.js";
import { DONE } from "../entry/words.js";
import { sentences } from "../runtime/language.js";
import { plainPrompt } from "../runtime/prompt.js";
import { tryingAgain } from "../runtime/words.js";
import { awaitsOpponent, isHeldUp, phaseOf } from "./phase.js";
import { isWatcher } from "./seats.js";
import { changed } from "./state.js";
import { isCoachLate } from "./verdicts.js";
import { missingFriend, waitingText } from "./waiting.js";
import * as words from "./words.js";

/** @typedef {AnyPrompt<"roll" | "confirm" | "yes" | "retry" | "back" | "again">} Prompt */

const { BUTTONS } = words;

/** @param {State} state @returns {Prompt} */
export function promptOf(state) {
  const prompt = usualPrompt(state);
  const [{ trouble }, { hovered }, { refusal }] = [state.connection, state.display, state.entry];
  if (trouble) return { ...prompt, text: tryingAgain(trouble), tone: "trouble" };
  if (hovered) return { ...prompt, text: hovered.picture.caption };
  if (refusal) return { ...prompt, text: refusal.text, tone: "refusal" };
  if (isHeldUp(state)) return { ...prompt, text: words.COMPUTER_IS_LATE };
  if (wasDeclined(state)) return { ...prompt, text: sentences(words.OFFER_DECLINED, prompt.text) };
  const mentionsCoach = isCoachLate(state) && !state.display.pinned;
  return mentionsCoach ? { ...prompt, text: sentences(words.COACH_IS_LATE, prompt.text) } : prompt;
}

/** Whether the viewer's offer to resign has been declined in this turn. @param {State} state */
function wasDeclined({ game: { friends, viewer }, display }) {
  if (!friends?.declined || friends.offer || display.pinned) return false;
  return friends.declined === viewer;
}

/** @param {State} state @returns {Prompt} */
function usualPrompt(state) {
  const { game, entry, display } = state;
  const [other, cubeValue] = [opponent(game.turn), game.cube?.value ?? 1];
  switch (phaseOf(state)) {
    case "paused": {
      const picture = display.pinned?.picture ?? state.coach.card?.pictures.best;
      return plainPrompt(picture?.caption ?? words.PAUSED, BUTTONS.tryAgain, "retry");
    }
    case "studying":
      return plainPrompt(display.pinned?.picture.caption ?? "", BUTTONS.back, "back");
    case "watching":
      return plainPrompt(state.playback.frames[0].text, idleLabel(game), null);
    case "sending": {
      const { text } = usualPrompt(changed(state, "connection", { command: null }));
      return plainPrompt(text, state.connection.command?.kind === "move" ? DONE : ROLL, null);
    }
    case "judging":
      return plainPrompt(words.JUDGING, ROLL, null);
    case "thinking":
      return plainPrompt(awaitsOpponent(game) ? waitingText(state) : "", idleLabel(game), null);
    case "opening": {
      if (game.own_dice) return ownDicePrompt(state);
      const text = game.cube?.is_crawford ? words.CRAWFORD : words.OPENING;
      return plainPrompt(missingFriend(state) ?? text, BUTTONS.start, "roll");
    }
    case "roll":
      if (game.own_dice) return ownDicePrompt(state);
      return plainPrompt(sentences(lastEvent(game), words.toRoll(game, game.turn)), ROLL, "roll");
    case "doubling":
      return plainPrompt(
        words.offerDouble(game, other, cubeValue),
        words.doubleTo(cubeValue),
        "yes",
      );
    case "doubled": {
      const choice = words.takeOrPass(game, other, cubeValue);
      return plainPrompt(sentences(words.doubles(game, game.turn), choice), BUTTONS.take, "yes");
    }
    case "offered": {
      const offer = game.friends?.offer ? words.offersToResign(game, game.friends.offer) : "";
      return plainPrompt(sentences(offer, words.ACCEPT_OR_DECLINE), BUTTONS.accept, "yes");
    }
    case "move":
    case "confirm":
      return entryPrompt(entry, rollSentence(game));
    case "over":
      return lastPrompt(game);
  }
}

/** What the main button says while it does nothing. @param {GameView} game */
const idleLabel = (game) => (isWatcher(game) ? BUTTONS.watching : ROLL);

/** @param {GameView} game */
function sequelText({ cube, score }) {
  const isMatchOn = cube !== null && Math.max(score.white, score.black) < cube.match_length;
  return isMatchOn ? words.NEXT_GAME_WAITS : words.REMATCH_WAITS;
}

/** @param {GameView} game @returns {Prompt} */
function lastPrompt(game) {
  const result = game.outcome && words.result(game.outcome.headline);
  if (game.has_friend_left)
    return plainPrompt(sentences(result ?? "", words.FRIEND_HAS_LEFT), BUTTONS.newGame, "again");
  const hasSequel = Boolean(game.friends?.has_sequel);
  const text = sentences(result ?? words.RECORD_STOPS, hasSequel ? sequelText(game) : "");
  if (isWatcher(game)) return plainPrompt(text, BUTTONS.watchOn, hasSequel ? "again" : null);
  return plainPrompt(text, (game.is_imported ? BUTTONS.review : game.outcome?.next) ?? "", "again");
}

/** @param {State} state @returns {Prompt} */
function ownDicePrompt({ game, beforeRoll: { ownDice } }) {
  const text =
    game.phase === "opening" ? askForOpeningDice(game) : words.enterDice(game.turn, game.viewer);
  if (ownDice.length < 2) return plainPrompt(text, BUTTONS.useDice, null);
  return plainPrompt(text, words.useRoll(ownDice), "roll");
}

/** @param {GameView} game */
function askForOpeningDice({ opening, cube, viewer }) {
  if (opening) return sentences(words.TIE, words.enterOpeningDice(viewer));
  return cube?.is_crawford ? words.enterCrawfordDice(viewer) : words.enterOpeningDice(viewer);
}

/** @param {GameView} game */
function lastEvent(game) {
  const { cube, turn, turns } = game;
  if (cube?.was_just_taken) return words.takes(game, opponent(turn), cube.value);
  const last = turns.at(-1);
  if (!last?.steps.length) return last?.caption ?? "";
  return words.played(game, last.mover, last.dice, last.steps.filter((step) => step.hit).length);
}

/** Undefined where the move entry's own "You rolled…" will do. @param {GameView} game */
function rollSentence(game) {
  const { is_retry, opening, turns, turn, viewer, dice } = game;
  if (is_retry) return words.sameRollAgain(dice);
  if (opening && !turns.length) return words.opened(game, opening);
  return turn === viewer ? undefined : words.rolled(game, turn, dice);
}
