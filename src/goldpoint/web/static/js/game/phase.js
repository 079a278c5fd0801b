// What the page is doing or waiting for.

/** @import { Command, GameView } from "../wire.js" */
/** @import { State } from "./state.js" */
import { isComplete } from "../entry/state.js";
import { actorOf, isWatcher, isYours } from "./seats.js";
import { isCoachLate, isJudging, isPaused } from "./verdicts.js";

/**
 * @typedef {"paused" | "studying" | "watching" | "sending" | "judging" | "thinking"
 *   | "opening" | "roll" | "doubling" | "doubled" | "offered" | "move" | "confirm" | "over"} Phase
 */

/** @param {State} state @returns {Phase} */
export function phaseOf(state) {
  const { game, entry } = state;
  if (isPaused(state)) return "paused";
  if (state.display.pinned) return "studying";
  if (state.playback.frames.length) return "watching";
  if (state.connection.command) return "sending";
  if (game.phase === "over") return game.phase;
  if (game.friends?.offer) return awaitsOpponent(game) ? "thinking" : "offered";
  if (game.phase === "opening") return isWatcher(game) ? "thinking" : game.phase;
  // Nobody rolls before a verdict that may offer another try, unless it is late.
  const waitsForCoach = !isCoachLate(state);
  if (waitsForCoach && isJudging(state)) return "judging";
  if (waitsForCoach && game.paused_for) return "thinking";
  if (awaitsOpponent(game) || automaticCommand(state)) return "thinking";
  if (game.phase === "doubled") return game.phase;
  if (!game.graph) return state.beforeRoll.isDoubling ? "doubling" : "roll";
  return isComplete(entry) ? "confirm" : "move";
}

/** Tell whether another must act next. Both sides' real dice are entered here.
 * @param {GameView} game */
export function awaitsOpponent(game) {
  if (game.awaits_server || isWatcher(game)) return true;
  if (game.friends) return game.friends.awaited !== null && !isYours(game, game.friends.awaited);
  const needsDice = game.own_dice && game.phase === "roll";
  return !isYours(game, actorOf(game)) && !needsDice;
}

/** Tell whether a slow or failed engine stops the game. @param {State} state */
export const isHeldUp = (state) =>
  state.connection.isLate && phaseOf(state) === "thinking" && state.game.awaits_server;

/** Tell whether the board shows how the game ended, not a moment before. @param {State} state */
export const showsTheEnd = ({ game, playback, display }) =>
  game.phase === "over" && !playback.frames.length && !display.pinned && !display.hovered;

/** Find what the settings have the page send unasked.
 * @param {State} state @returns {Command | null} */
export function automaticCommand({ game, settings, entry }) {
  if (game.phase === "doubled" || game.paused_for || !isYours(game, game.turn)) return null;
  if (game.friends?.offer) return null;
  const { skip_closed_out, auto_forced, auto_bear_off, auto_roll } = settings.values;
  const isWanted = {
    closed_out: skip_closed_out && !game.own_dice,
    forced: auto_forced,
    bear_off: auto_bear_off,
  };
  if (!entry.path.length && game.routines.some((routine) => isWanted[routine]))
    return { kind: "routine", seq: game.seq };
  const rolls = game.phase === "roll" && auto_roll && !game.own_dice && !mayDouble(game);
  return rolls ? { kind: "roll", seq: game.seq, dice: null } : null;
}

/** @param {GameView} game */
export const mayDouble = ({ cube, phase }) => phase === "roll" && cube !== null && !cube.refusal;

/** Tell whether a person is to roll, or enter a roll. @param {State} state */
export const isRolling = (state) => ["opening", "roll"].includes(phaseOf(state));

/** Tell whether a person has dice to play or confirm. @param {State} state */
export const isEntering = (state) => ["move", "confirm"].includes(phaseOf(state));

/** Tell whether this page is on turn and can act now. @param {State} state */
export const isYourTurn = (state) =>
  isYours(state.game, state.game.turn) && (isRolling(state) || isEntering(state));
