// What a state is waiting for: requests, timers and its stream, each under a key that names it.

/** @import { Effect as AnyEffect } from "../runtime/effects.js" */
/** @import { State } from "./state.js" */
/** @import { Action } from "./update.js" */
import { stepTimer } from "../coach/display.js";
import { reading } from "../entry/typing.js";
import { listen } from "../runtime/stream.js";
import { durationOf, saving } from "../settings/state.js";
import { exposedPosition } from "./danger.js";
import { automaticCommand, phaseOf } from "./phase.js";
import { isWatcher } from "./seats.js";
import { affectsVerdicts, isCoachLate, isJudging, isVerdictDue } from "./verdicts.js";

/** @typedef {AnyEffect<Action>} Effect */

const STREAM_OVERDUE_MS = 2500;
const [REOPENING_MS, GLANCING_MS] = [500, 3000];

/** @param {State} state @returns {Effect[]} */
export function effectsOf(state) {
  const effects = [
    command(state),
    news(state),
    streamTimer(state),
    advice(state),
    reading(state.entry),
    danger(state),
    debrief(state),
    takeaway(state),
    saving(state.settings),
    frameTimer(state),
    stepTimer(state.display, state.settings),
  ];
  return effects.filter((effect) => effect !== null);
}

/** @param {State} state */
export const gamePath = ({ game }) => `/app/games/${game.id}`;

/** @param {State} state @returns {Effect | null} */
function command(state) {
  const { command: told, acknowledged } = state.connection;
  const awaitsCoach = isVerdictDue(state) && !isCoachLate(state);
  const isAutomatic = phaseOf(state) === "thinking" && !awaitsCoach;
  const body = told ?? (isAutomatic ? automaticCommand(state) : null);
  if (!body || acknowledged !== null) return null;
  return {
    key: `${body.kind} ${body.seq}`,
    path: `${gamePath(state)}/commands`,
    body,
    then: ({ revision }) => ({ type: "acknowledged", revision }),
  };
}

/**
 * Follow the page's one stream. A tab that may not hold it open only glances, and a hidden tab
 * glances only to show that a friend has played.
 * @param {State} state @returns {Effect | null}
 */
function news(state) {
  const { game, coach, connection, settings } = state;
  const { attention, streams } = connection;
  if (affectsVerdicts(settings.unsaved) || (attention === "none" && !game.friends)) return null;
  const isBrief = attention !== "full";
  const isWaiting = connection.command !== null || game.awaits_server || isVerdictDue(state);
  return {
    key: `news ${streams} ${attention}`,
    path: `${gamePath(state)}/news?seq=${game.seq}&judged=${coach.judged}&brief=${isBrief}`,
    listen,
    everyMs: isBrief ? GLANCING_MS : REOPENING_MS,
    isAwaited: isWaiting || game.friends !== null,
    then: (event) => ({ type: "event", event }),
  };
}

/** Reopen a stream that fails to show a command's result.
 * @param {State} state @returns {Effect | null} */
function streamTimer({ connection: { acknowledged } }) {
  if (acknowledged === null) return null;
  return {
    key: `overdue ${acknowledged}`,
    ms: STREAM_OVERDUE_MS,
    then: () => ({ type: "reopen" }),
  };
}

/** @param {State} state @returns {Effect | null} */
function advice(state) {
  const { request } = state.coach;
  if (!request) return null;
  const path = `${gamePath(state)}/turns/${request.seq}/${request.topic}`;
  return { key: path, path, body: {}, then: (card) => ({ type: "advice", card }) };
}

/** @param {State} state @returns {Effect | null} */
function danger(state) {
  const position = exposedPosition(state);
  if (!position || position in state.coach.dangers) return null;
  const path = `/app/danger?${new URLSearchParams({ position })}`;
  return { key: path, path, then: (found) => ({ type: "danger", position, danger: found }) };
}

/** Fetch the debrief after the verdict, since another try could change the outcome.
 * @param {State} state @returns {Effect | null} */
function debrief(state) {
  const { game, coach, playback } = state;
  if (!game.is_goal_settled || coach.debrief !== null) return null;
  if (playback.frames.length || game.paused_for || isJudging(state)) return null;
  const path = `${gamePath(state)}/debrief`;
  return { key: path, path, body: {}, then: ({ html }) => ({ type: "debrief", html }) };
}

/** @param {State} state @returns {Effect | null} */
function takeaway(state) {
  const { game, coach } = state;
  if (!game.outcome || game.awaits_review || coach.takeaway !== null) return null;
  if (isWatcher(game)) return null;
  const path = `${gamePath(state)}/takeaway`;
  return { key: path, path, body: {}, then: ({ html }) => ({ type: "takeaway", html }) };
}

/** @param {State} state @returns {Effect | null} */
function frameTimer(state) {
  if (phaseOf(state) !== "watching") return null;
  const { frames, count } = state.playback;
  return {
    key: `frame ${count}`,
    ms: durationOf(state.settings, frames[0].beats),
    then: () => ({ type: "next frame" }),
  };
}
