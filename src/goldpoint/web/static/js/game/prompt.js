// The status line and the main button of a game.

/** @import { Prompt as AnyPrompt } from "../runtime/prompt.js" */
/** @import { GameView } from "../wire.js" */
/** @import { State } from "./state.js" */
import { opponent } from "../board/stacks.js";
import { rollName, sideName } from "../board/words.js";
import { entryPrompt } from "../entry/prompt.js";
import { say, sentences } from "../runtime/language.js";
import { plainPrompt } from "../runtime/prompt.js";
import { awaitsOpponent, isHeldUp, phaseOf } from "./phase.js";
import { isWatcher } from "./seats.js";
import { changed } from "./state.js";
import { isCoachLate } from "./verdicts.js";
import { missingFriend, waitingText } from "./waiting.js";
import { nameOf, offersToResign, opened, rolled, takeOrPass, toRoll } from "./words.js";

/** @typedef {AnyPrompt<"roll" | "confirm" | "yes" | "retry" | "back" | "again">} Prompt */

/** @param {State} state @returns {Prompt} */
export function promptOf(state) {
  const prompt = usualPrompt(state);
  const [{ trouble }, { hovered }, { refusal }] = [state.connection, state.display, state.entry];
  if (trouble)
    return { ...prompt, text: say("runtime.trying_again", { trouble }), tone: "trouble" };
  if (hovered) return { ...prompt, text: hovered.picture.caption };
  if (refusal) return { ...prompt, text: refusal.text, tone: "refusal" };
  if (isHeldUp(state)) return { ...prompt, text: say("game.computer_is_late") };
  if (wasDeclined(state))
    return { ...prompt, text: sentences(say("game.friends.offer_declined"), prompt.text) };
  const mentionsCoach = isCoachLate(state) && !state.display.pinned;
  return mentionsCoach
    ? { ...prompt, text: sentences(say("game.coach_is_late"), prompt.text) }
    : prompt;
}

/** Tell whether the viewer's offer to resign was declined this turn. @param {State} state */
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
      return plainPrompt(
        picture?.caption ?? say("game.paused"),
        say("game.button.try_again"),
        "retry",
      );
    }
    case "studying":
      return plainPrompt(display.pinned?.picture.caption ?? "", say("game.button.back"), "back");
    case "watching":
      return plainPrompt(state.playback.frames[0].text, idleLabel(game), null);
    case "sending": {
      const { text } = usualPrompt(changed(state, "connection", { command: null }));
      return plainPrompt(
        text,
        state.connection.command?.kind === "move" ? say("entry.done") : say("board.roll"),
        null,
      );
    }
    case "judging":
      return plainPrompt(say("game.judging"), say("board.roll"), null);
    case "thinking":
      return plainPrompt(awaitsOpponent(game) ? waitingText(state) : "", idleLabel(game), null);
    case "opening": {
      if (game.own_dice) return ownDicePrompt(state);
      const text = game.cube?.is_crawford ? say("game.crawford") : say("game.opening");
      return plainPrompt(missingFriend(state) ?? text, say("game.button.start"), "roll");
    }
    case "roll":
      if (game.own_dice) return ownDicePrompt(state);
      return plainPrompt(
        sentences(lastEvent(game), toRoll(game, game.turn)),
        say("board.roll"),
        "roll",
      );
    case "doubling":
      return plainPrompt(
        say("game.offer_double", { who: nameOf(game, other), value: 2 * cubeValue }),
        say("game.button.double_to", { value: 2 * cubeValue }),
        "yes",
      );
    case "doubled": {
      const double = say("game.doubles", { who: nameOf(game, game.turn) });
      const choice = takeOrPass(game, other, cubeValue);
      return plainPrompt(sentences(double, choice), say("game.button.take"), "yes");
    }
    case "offered": {
      const offer = game.friends?.offer ? offersToResign(game, game.friends.offer) : "";
      return plainPrompt(
        sentences(offer, say("game.friends.accept_or_decline")),
        say("game.button.accept"),
        "yes",
      );
    }
    case "move":
    case "confirm":
      return entryPrompt(entry, rollSentence(game));
    case "over":
      return lastPrompt(game);
  }
}

/** Label the main button while it is idle. @param {GameView} game */
const idleLabel = (game) => (isWatcher(game) ? say("game.button.watching") : say("board.roll"));

/** @param {GameView} game */
function sequelText({ cube, score }) {
  const isMatchOn = cube !== null && Math.max(score.white, score.black) < cube.match_length;
  return isMatchOn ? say("game.friends.next_game_waits") : say("game.friends.rematch_waits");
}

/** @param {GameView} game @returns {Prompt} */
function lastPrompt(game) {
  const result = game.outcome && say("game.result", { headline: game.outcome.headline });
  if (game.has_friend_left)
    return plainPrompt(
      sentences(result ?? "", say("game.friends.has_left")),
      say("game.button.new_game"),
      "again",
    );
  const hasSequel = Boolean(game.friends?.has_sequel);
  const text = sentences(result ?? say("game.record_stops"), hasSequel ? sequelText(game) : "");
  if (isWatcher(game))
    return plainPrompt(text, say("game.button.watch_on"), hasSequel ? "again" : null);
  return plainPrompt(
    text,
    (game.is_imported ? say("game.button.review") : game.outcome?.next) ?? "",
    "again",
  );
}

/** @param {State} state @returns {Prompt} */
function ownDicePrompt({ game, beforeRoll: { ownDice } }) {
  const text = game.phase === "opening" ? askForOpeningDice(game) : askForDice(game);
  if (ownDice.length < 2) return plainPrompt(text, say("game.button.use_dice"), null);
  return plainPrompt(text, say("game.button.use_roll", { roll: rollName(ownDice) }), "roll");
}

/** @param {GameView} game */
const askForDice = ({ turn, viewer }) =>
  turn === viewer
    ? say("game.own_dice.yours")
    : say("game.own_dice.theirs", { side: sideName(turn) });

/** @param {GameView} game */
function askForOpeningDice({ opening, cube, viewer }) {
  const colour = viewer ?? "neither";
  const usual = say(`game.own_dice.opening_${colour}`);
  if (opening) return sentences(say("game.tie"), usual);
  return cube?.is_crawford ? say(`game.own_dice.crawford_${colour}`) : usual;
}

/** @param {GameView} game */
function lastEvent(game) {
  const { cube, turn, turns } = game;
  if (cube?.was_just_taken)
    return say("game.takes", { who: nameOf(game, opponent(turn)), value: cube.value });
  const last = turns.at(-1);
  if (!last?.steps.length) return last?.caption ?? "";
  const hits = last.steps.filter((step) => step.hit).length;
  return say(`game.played.hits_${hits}`, {
    who: nameOf(game, last.mover),
    roll: rollName(last.dice),
  });
}

/** Word the roll, unless the entry's "You rolled…" will do. @param {GameView} game */
function rollSentence(game) {
  const { is_retry, opening, turns, turn, viewer, dice } = game;
  if (is_retry) return say("game.same_roll_again", { roll: rollName(dice) });
  if (opening && !turns.length) return opened(game, opening);
  return turn === viewer ? undefined : rolled(game, turn, dice);
}
