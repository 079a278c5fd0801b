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
import { actorOf } from "./seats.js";
import { changed } from "./state.js";
import { isCoachLate } from "./verdicts.js";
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
  const mentionsCoach = isCoachLate(state) && !state.display.pinned;
  return mentionsCoach ? { ...prompt, text: sentences(words.COACH_IS_LATE, prompt.text) } : prompt;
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
      return plainPrompt(state.playback.frames[0].text, ROLL, null);
    case "sending": {
      const { text } = usualPrompt(changed(state, "connection", { command: null }));
      return plainPrompt(text, state.connection.command?.kind === "move" ? DONE : ROLL, null);
    }
    case "judging":
      return plainPrompt(words.JUDGING, ROLL, null);
    case "thinking":
      return plainPrompt(awaitsOpponent(game) ? words.thinking(actorOf(game)) : "", ROLL, null);
    case "opening": {
      if (game.own_dice) return ownDicePrompt(state);
      const text = game.cube?.is_crawford ? words.CRAWFORD : words.OPENING;
      return plainPrompt(text, BUTTONS.start, "roll");
    }
    case "roll":
      if (game.own_dice) return ownDicePrompt(state);
      return plainPrompt(
        sentences(lastEvent(game), words.toRoll(game.turn, game.viewer)),
        ROLL,
        "roll",
      );
    case "doubling":
      return plainPrompt(words.offerDouble(other, cubeValue), words.doubleTo(cubeValue), "yes");
    case "doubled": {
      const choice = words.takeOrPass(other, game.viewer, cubeValue);
      return plainPrompt(sentences(words.doubles(game.turn), choice), BUTTONS.take, "yes");
    }
    case "move":
    case "confirm":
      return entryPrompt(entry, rollSentence(game));
    case "over": {
      const text = game.outcome ? words.result(game.outcome.headline) : words.RECORD_STOPS;
      const label = game.is_imported ? BUTTONS.review : game.outcome?.next;
      return plainPrompt(text, label ?? "", "again");
    }
  }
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
function lastEvent({ cube, turn, turns }) {
  if (cube?.was_just_taken) return words.takes(opponent(turn), cube.value);
  const last = turns.at(-1);
  if (!last?.steps.length) return last?.caption ?? "";
  return words.played(last.mover, last.dice, last.steps.filter((step) => step.hit).length);
}

/** Undefined where the move entry's own "You rolled…" will do. @param {GameView} game */
function rollSentence({ is_retry, opening, turns, turn, viewer, dice }) {
  if (is_retry) return words.sameRollAgain(dice);
  if (opening && !turns.length) return words.opened(opening, viewer);
  return turn === viewer ? undefined : words.rolled(turn, dice);
}
