// Every change to the state, as a pure function.

/** @import { CoachCard, Command, Danger, Feedback, GameView, Reading, Settings } from "../wire.js" */
/** @import { State, Study } from "./state.js" */
import {
  askForHint,
  nextStep,
  pastQuestion,
  resumed,
  reveal,
  withAnswer,
  withCubeVerdict,
  withItsVerdict,
  withQuestion,
  withVerdict,
} from "./coaching.js";
import { offerDouble } from "./cube.js";
import { chooseAtCursor, moveCursor } from "./cursor.js";
import { atRest, drop, pick, tap, undo, withReading } from "./entry.js";
import { framesUpTo } from "./frames.js";
import { movesOf } from "./graph.js";
import { backToTheGame, browse, replay } from "./history.js";
import { isCoached, isEntering, isRolling, movesKey, phaseOf } from "./state.js";

/**
 * @typedef {{type: "tap" | "lift", point: number}
 *   | {type: "drop", point: number | null}
 *   | {type: "roll" | "confirm" | "undo" | "hint" | "next frame" | "next step" | "answered"}
 *   | {type: "retry" | "reveal" | "play on" | "undo all" | "swap" | "replay" | "choose" | "cancel"}
 *   | {type: "double" | "yes" | "no"}
 *   | {type: "resign", level: number | null}
 *   | {type: "cursor" | "browse", by: number}
 *   | {type: "enter die" | "number", value: number}
 *   | {type: "feedback", feedback: Feedback}
 *   | {type: "debrief", html: string}
 *   | {type: "type", text: string}
 *   | {type: "reading", reading: Reading}
 *   | {type: "ask", seq: number, topic: string}
 *   | {type: "study" | "preview", study: Study | null}
 *   | {type: "set" | "saved", changes: Partial<Settings>}
 *   | {type: "game", game: GameView}
 *   | {type: "danger", position: string, danger: Danger}
 *   | {type: "card" | "verdict" | "cube verdict", card: CoachCard}
 *   | {type: "moves", key: string, html: string}
 *   | {type: "trouble" | "rejected", message: string}} Action
 * @typedef {(action: Action) => void} Dispatch
 */

const PAUSED =
  "The game is waiting. Type again for another try, answer to see it, or done to play on.";
const OVERTAKEN = "This game was played on in another window. This is how it stands now.";

/** @param {State} state @param {Action} action @returns {State} */
export function update(state, action) {
  switch (action.type) {
    case "tap":
      if (state.study || state.frames.length) return backToTheGame(state);
      return tap({ ...state, cursor: null }, action.point);
    case "lift":
      return pick({ ...state, cursor: null }, action.point);
    case "cursor":
      return moveCursor(state, action.by);
    case "choose":
      return chooseAtCursor(state);
    case "cancel":
      return backToTheGame(atRest(state));
    case "type":
      if (phaseOf(state) === "paused") return { ...state, refusal: { text: PAUSED, marks: [] } };
      return isEntering(state) || isRolling(state)
        ? { ...atRest(state), typed: action.text }
        : state;
    case "reading":
      return withReading(state, action.reading);
    case "swap":
      return isEntering(state) ? { ...state, isSwapped: !state.isSwapped } : state;
    case "enter die":
      return enterDie(state, action.value);
    case "browse":
      return browse(state, action.by);
    case "replay":
      return replay(state);
    case "drop":
      return drop(state, action.point);
    case "undo":
    case "undo all":
      return undo(state, action.type === "undo all");
    case "roll":
      return isRolling(state) && (!state.game.own_dice || state.entered[1])
        ? send(state, "roll")
        : state;
    case "confirm":
      return phaseOf(state) === "confirm" ? send(state, "move") : state;
    case "resign":
      return send(resumed(state), "resign", action.level);
    case "double":
      return offerDouble(state);
    case "yes":
      if (phaseOf(state) === "doubling") return send(state, "double");
      return phaseOf(state) === "doubled" ? send(state, "take") : state;
    case "no":
      return phaseOf(state) === "doubled" ? send(state, "pass") : { ...state, isDoubling: false };
    case "cube verdict":
      return withCubeVerdict(state, action.card);
    case "hint":
      return askForHint(state);
    case "ask":
      return withQuestion(state, action.seq, action.topic);
    case "retry":
      return phaseOf(state) === "paused" ? send(resumed(state), "retry") : state;
    case "reveal":
      return reveal(state);
    case "play on":
      return resumed(reveal(state));
    case "next step":
      return nextStep(state);
    case "next frame":
      return { ...state, frames: state.frames.slice(1) };
    case "study":
      return { ...atRest(state), study: action.study, preview: null };
    case "preview":
      return { ...state, preview: action.study, trail: [] };
    case "set":
      return {
        ...state,
        settings: { ...state.settings, ...action.changes },
        unsaved: { ...state.unsaved, ...action.changes },
      };
    case "saved":
      return action.changes === state.unsaved ? { ...state, unsaved: {} } : state;
    case "game": {
      const after = withItsVerdict(received(state, withAllTurns(state, action.game)));
      return after.game === state.game ? after : withItsMoves(after);
    }
    case "danger":
      return { ...state, dangers: { ...state.dangers, [action.position]: action.danger } };
    case "verdict":
      return withVerdict(state, action.card);
    case "card":
      return withAnswer(state, action.card);
    case "moves":
      return { ...state, moves: { key: action.key, html: action.html } };
    case "debrief":
      return { ...state, debrief: action.html };
    case "number":
    case "feedback":
      // Only an exercise has these.
      return state;
    case "trouble":
      return { ...state, trouble: action.message };
    case "answered":
      return { ...state, trouble: null };
    case "rejected":
      return {
        ...state,
        outbox: null,
        question: null,
        typed: null,
        isStale: true,
        refusal: { text: action.message, marks: [] },
      };
  }
}

/** @param {State} state @param {Command["kind"]} kind @param {number | null} [level] @returns {State} */
function send(state, kind, level = null) {
  const moves = kind === "move" ? movesOf(state.path) : [];
  const [first, second] = state.entered;
  /** @type {Command} */
  const outbox = { kind, seq: state.game.seq, moves, dice: second ? [first, second] : null, level };
  return { ...atRest(state), question: pastQuestion(state), outbox };
}

/** A third die starts the roll afresh. @param {State} state @param {number} value @returns {State} */
function enterDie(state, value) {
  if (!state.game.own_dice || !isRolling(state)) return state;
  return { ...atRest(state), entered: [...(state.entered.length < 2 ? state.entered : []), value] };
}

/** The list that came with the game, unless a setting is on its way. @param {State} state @returns {State} */
function withItsMoves(state) {
  const { game, unsaved } = state;
  if (!game.moves || Object.keys(unsaved).length) return state;
  return { ...state, moves: { key: movesKey(state), html: game.moves } };
}

/** @param {State} state @param {GameView} game @returns {GameView} */
function withAllTurns(state, game) {
  const turns = [...state.game.turns.slice(0, game.turns_omitted), ...game.turns];
  return { ...game, turns, turns_omitted: 0 };
}

/** @param {State} state @param {GameView} game @returns {State} */
function received(state, game) {
  const { outbox } = state;
  if (game.seq <= state.game.seq) {
    const consulted = outbox || state.isStale ? state.consulted : game.seq;
    return { ...state, outbox: null, isStale: false, consulted };
  }
  // The computer may have moved while a resignation was on its way, which made it stale.
  const isResigning = outbox?.kind === "resign" && !game.outcome;
  return {
    ...atRest(state),
    game,
    frames: framesUpTo(state, game),
    refusal: isOvertaken(state, game) ? { text: OVERTAKEN, marks: [] } : null,
    path: [],
    isSwapped: false,
    typed: null,
    entered: [],
    outbox: isResigning ? { ...outbox, seq: game.seq } : null,
    isStale: false,
    question: pastQuestion(state),
    pausedFor: null,
    card: isSpent(state, game) ? null : state.card,
    dangers: {},
  };
}

/** Whether the game holds something other than the play just sent. @param {State} state @param {GameView} game */
function isOvertaken({ outbox }, game) {
  if (outbox?.kind !== "move") return false;
  const played = game.turns.find(({ seq }) => seq === outbox.seq);
  return game.seq > outbox.seq + 1 || `${played && movesOf(played.steps)}` !== `${outbox.moves}`;
}

/**
 * A card that was asked for goes with the next play, unless a verdict is about to replace it.
 * @param {State} state @param {GameView} game
 */
function isSpent(state, game) {
  const { card, outbox } = state;
  const isCubeHint = card?.kind === "hint" && !state.game.graph;
  const isReplaced = outbox?.kind === "move" && isCoached(state, state.game.turn);
  const hasMovedOn = outbox?.kind === "move" || game.phase === "over";
  return isCubeHint || (card?.kind !== "verdict" && hasMovedOn && !isReplaced);
}
