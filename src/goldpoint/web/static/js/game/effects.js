// What a state is waiting for: requests and timers, each under a key that names it.

/** @import { State } from "./state.js" */
/** @import { Action } from "./update.js" */
import {
  automaticCommand,
  cardPath,
  cubeChoiceToJudge,
  exposedPosition,
  movesKey,
  paceOf,
  phaseOf,
  turnToJudge,
} from "./state.js";

/**
 * @typedef {{key: string, then: (reply: any) => Action} & ({ms: number} | {path: string, body?: object})} Effect
 */

/** What the learner asks to have played out takes this long a step, even with animation off. */
const QUICKEST_MS = 140;

/** @param {State} state @param {number} count */
const beats = (state, count) => count * Math.max(paceOf(state), QUICKEST_MS);

/** @param {State} state @returns {Effect[]} */
export function wanted(state) {
  return [
    gameEffect,
    frameTimer,
    studyTimer,
    verdict,
    cubeVerdict,
    answer,
    reading,
    danger,
    moveList,
    debrief,
    savedSettings,
  ].flatMap((effect) => effect(state) ?? []);
}

/** @param {State} state @returns {Effect | null} */
function gameEffect(state) {
  const { game, outbox, isStale } = state;
  const path = `/app/games/${game.id}`;
  /** @type {Effect["then"]} */
  const then = (reply) => ({ type: "game", game: reply });
  if (isStale) return { key: "refresh", path, then };
  const kind = phaseOf(state) === "thinking" && automaticCommand(state);
  const command = outbox ?? (kind && { kind, seq: game.seq });
  if (!command) return null;
  return { key: `${command.kind} ${command.seq}`, path: `${path}/commands`, body: command, then };
}

/** @param {State} state @returns {Effect | null} */
function frameTimer(state) {
  if (phaseOf(state) !== "watching") return null;
  const { frames, game } = state;
  return {
    key: `frame ${game.seq} ${frames.length}`,
    ms: beats(state, frames[0].beats),
    then: () => ({ type: "next frame" }),
  };
}

/** @param {State} state @returns {Effect | null} */
export function studyTimer(state) {
  const { study } = state;
  if (study?.made === undefined) return null;
  return {
    key: `study ${study.name} ${study.made}`,
    ms: beats(state, study.made ? 2 : 3),
    then: () => ({ type: "next step" }),
  };
}

/** @param {State} state @returns {Effect | null} */
function verdict(state) {
  const turn = turnToJudge(state);
  if (!turn) return null;
  const path = cardPath(state, turn.seq, "verdict");
  return { key: path, path, body: {}, then: (card) => ({ type: "verdict", card }) };
}

/** @param {State} state @returns {Effect | null} */
function cubeVerdict(state) {
  const choice = cubeChoiceToJudge(state);
  if (!choice) return null;
  const path = cardPath(state, choice.seq, "verdict");
  return { key: path, path, body: {}, then: (card) => ({ type: "cube verdict", card }) };
}

/** @param {State} state @returns {Effect | null} */
function answer({ question: path }) {
  if (!path) return null;
  return { key: `question ${path}`, path, body: {}, then: (card) => ({ type: "card", card }) };
}

/** @param {State} state @returns {Effect | null} */
export function reading({ game, typed: play }) {
  if (play === null) return null;
  const path = `/app/reading?${new URLSearchParams({ position: game.position, roll: game.dice.slice(0, 2).join(""), play })}`;
  return { key: path, path, then: (found) => ({ type: "reading", reading: found }) };
}

/** @param {State} state @returns {Effect | null} */
function danger(state) {
  const position = exposedPosition(state);
  if (!position || position in state.dangers) return null;
  const path = `/app/danger?${new URLSearchParams({ position })}`;
  return { key: path, path, then: (found) => ({ type: "danger", position, danger: found }) };
}

/** @param {State} state @returns {Effect | null} */
function moveList(state) {
  const { game, moves, frames, unsaved } = state;
  const key = movesKey(state);
  // A verdict on its way would outdate the list at once, and be slowed by it.
  const isEarly = frames.length || Object.keys(unsaved).length || turnToJudge(state);
  if (key === moves.key || isEarly) return null;
  return {
    key,
    path: `/app/games/${game.id}/moves`,
    then: ({ html }) => ({ type: "moves", key, html }),
  };
}

/** @param {State} state @returns {Effect | null} */
export function savedSettings({ unsaved }) {
  if (!Object.keys(unsaved).length) return null;
  return {
    key: `settings ${JSON.stringify(unsaved)}`,
    path: "/app/settings",
    body: unsaved,
    then: () => ({ type: "saved", changes: unsaved }),
  };
}

/** It waits for the verdict, since another try could still change how it went.
 * @param {State} state @returns {Effect | null} */
function debrief(state) {
  const isCalm = !["watching", "judging", "paused"].includes(phaseOf(state));
  if (!state.game.is_goal_settled || state.debrief !== null || !isCalm) return null;
  const path = `/app/games/${state.game.id}/debrief`;
  return { key: path, path, body: {}, then: ({ html }) => ({ type: "debrief", html }) };
}
