// What a screen reader is told during a game.

/** @import { State } from "./state.js" */
import { rollName, stepsInWords } from "../board/words.js";
import { pinning } from "../coach/display.js";
import { isNewlyRefused, stepsChanged, underCursor } from "../entry/speech.js";
import { ifChanged } from "../runtime/announcer.js";
import { say, sentences } from "../runtime/language.js";
import { dangerOf } from "./danger.js";
import { isEntering, isHeldUp, phaseOf } from "./phase.js";
import { promptOf } from "./prompt.js";
import { nameOf } from "./words.js";

const BUSY = ["watching", "sending", "judging", "thinking"];

/** @param {State} before @param {State} after @returns {string[]} */
export function announcements(before, after) {
  const { card, pastCard } = after.coach;
  const lastStatus = isNewlyRefused(before.entry, after.entry) ? "" : status(before);
  return [
    // A verdict is on a play that came before the turn that arrives with it.
    card && card !== before.coach.card ? card.spoken : "",
    pastCard && pastCard !== before.coach.pastCard ? pastCard.spoken : "",
    newTurn(before, after),
    ...cubeNews(before, after),
    stepsChanged(before.entry, after.entry),
    ifChanged(lastStatus, status(after)),
    ifChanged(danger(before), danger(after)),
    ifChanged(cursor(before), cursor(after)),
  ].filter(Boolean);
}

/** Say a new turn, unless it was entered here. @param {State} before @param {State} after */
function newTurn(before, after) {
  const turn = after.game.turns.at(-1);
  const { command } = before.connection;
  if (!turn || turn.seq < before.game.seq) return "";
  if (command?.kind === "move" && command.seq === turn.seq) return "";
  if (!turn.steps.length) return turn.caption;
  const [who, roll] = [nameOf(after.game, turn.mover), rollName(turn.dice)];
  return say("game.rolled_and_moved", { who, roll, steps: stepsInWords(turn) });
}

/** @param {State} before @param {State} after */
const cubeNews = (before, after) =>
  after.playback.frames
    .filter((frame) => !frame.thrown && !before.playback.frames.includes(frame))
    .map((frame) => frame.text);

/** Give the status to speak, ignoring what is only pointed at. @param {State} state */
function status(state) {
  const phase = phaseOf(state);
  const awaitsFriend = phase === "thinking" && state.game.friends !== null;
  const isWorthSaying = state.connection.trouble || isHeldUp(state) || awaitsFriend;
  if (BUSY.includes(phase) && !isWorthSaying) return "";
  const { text } = promptOf({ ...state, display: pinning(state.display.pinned) });
  return phase === "over" ? sentences(text, state.game.outcome?.detail ?? "") : text;
}

/** @param {State} state */
function danger(state) {
  const found = dangerOf(state);
  return found ? say("game.rolls_can_hit", { count: found.total }) : "";
}

/** @param {State} state */
const cursor = (state) => (isEntering(state) ? underCursor(state.entry) : "");
