// The one line that says what is going on, and the one button that comes next.

/** @import { State } from "./state.js" */
import { BAR, opponent } from "../board/stacks.js";
import { cubePrompt } from "./cube.js";
import { forkQuestion } from "./entry.js";
import { openingSentence, rollName, titled } from "./phrases.js";
import { automaticCommand, boardOf, nodeOf, phaseOf } from "./state.js";

/**
 * @typedef {object} Prompt
 * @property {string} text
 * @property {"plain" | "refusal" | "trouble"} tone
 * @property {string} label
 * @property {"roll" | "confirm" | "yes" | "retry" | "back" | "again" | null} next What the button does, if anything.
 */

const CRAWFORD =
  "One side needs just one more point, so this is the Crawford game: nobody may double.";
const WAITING = "The game is waiting, so you can play these dice again.";

/** @param {State} state @returns {Prompt} */
export function promptOf(state) {
  const [text, label, next] = usual(state);
  const { trouble, refusal, preview } = state;
  if (trouble) return { text: `${trouble} Trying again…`, tone: "trouble", label, next };
  if (preview) return { text: preview.picture.caption, tone: "plain", label, next };
  if (refusal) return { text: refusal.text, tone: "refusal", label, next };
  return { text, tone: "plain", label, next };
}

/** @param {State} state @returns {[string, string, Prompt["next"]]} */
function usual(state) {
  const { game, frames, study, outbox } = state;
  switch (phaseOf(state)) {
    case "paused":
      return [
        (study?.picture ?? state.card?.pictures.best)?.caption ?? WAITING,
        "Try again",
        "retry",
      ];
    case "judging":
      return ["The coach is looking…", "Roll", null];
    case "studying":
      return [study?.picture.caption ?? "", "Back to the game", "back"];
    case "watching":
      return [frames[0].text, "Roll", null];
    case "thinking":
      return [automaticCommand(state) === "computer" ? "Black is thinking…" : "", "Roll", null];
    case "sending":
      return [
        usual({ ...state, outbox: null })[0],
        outbox?.kind === "move" ? "Done" : "Roll",
        null,
      ];
    case "opening":
      if (game.own_dice) return ownDice(state);
      return [
        game.cube?.is_crawford ? CRAWFORD : "Each side throws one die, and the higher starts.",
        "Roll to start",
        "roll",
      ];
    case "roll":
      return game.own_dice ? ownDice(state) : [beforeRoll(state), "Roll", "roll"];
    case "doubling":
    case "doubled":
      return cubePrompt(state);
    case "move":
      return [duringMove(state), "Done", null];
    case "confirm": {
      const halt = nodeOf(state)?.halt?.text;
      if (!state.path.length) return [halt ?? "", "Pass", "confirm"];
      return [halt ?? "Press Done to end your turn, or Undo to think again.", "Done", "confirm"];
    }
    case "over": {
      const text = game.outcome ? `${game.outcome.headline}.` : "The record stops here.";
      return [text, game.is_imported ? "Review" : (game.outcome?.next ?? ""), "again"];
    }
  }
}

/** @param {State} state @returns {[string, string, Prompt["next"]]} */
function ownDice({ game, entered }) {
  const whose = game.computer && game.turn !== game.computer ? "your" : `${titled(game.turn)}'s`;
  const opening = `${game.opening ? "A tie. " : ""}Enter ${whose} opening die, then Black's.`;
  const text = game.phase === "opening" ? opening : `Enter ${whose} two dice.`;
  return entered[1] ? [text, `Use ${rollName(entered)}`, "roll"] : [text, "Use these", null];
}

/** @param {State} state */
function beforeRoll({ game }) {
  const last = game.turns.at(-1);
  const next = game.computer ? "Your roll." : `${titled(game.turn)} to roll.`;
  if (game.cube?.was_just_taken)
    return `${titled(opponent(game.turn))} takes: the game is worth ${game.cube.value}. ${next}`;
  if (!last) return next;
  if (!last.steps.length) return `${last.caption} ${next}`;
  const hits = last.steps.filter((step) => step.hit).length;
  const hit = hits ? ` and hit${["", " twice", " three times", " four times"][hits - 1]}` : "";
  return `${titled(last.mover)} played ${rollName(last.dice)}${hit}. ${next}`;
}

/** @param {State} state */
function duringMove(state) {
  const { game, path, selected, fork } = state;
  if (fork.length) return forkQuestion(fork);
  if (selected !== null) return "Now choose one of the lit places.";
  const who = game.computer ? "You" : titled(game.turn);
  const task = boardOf(state)[game.turn][BAR] ? "Enter from the bar first." : "Choose a checker.";
  if (path.length) return `${diceLeft(nodeOf(state)?.dice ?? [])} left to play. ${task}`;
  if (game.is_retry) return `The same ${rollName(game.dice)} again. ${task}`;
  if (game.opening && !game.turns.length) return `${openingSentence(game)} ${task}`;
  const double = game.dice.length > 2 ? `: four ${game.dice[0]}s` : "";
  return `${who} rolled ${rollName(game.dice)}${double}. ${task}`;
}

/** @param {number[]} dice */
const diceLeft = ([die, ...rest]) =>
  rest.length ? `${["Two", "Three"][rest.length - 1]} ${die}s` : `A ${die}`;
