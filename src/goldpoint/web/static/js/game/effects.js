// What a state is waiting for: requests and timers, each under a key that names it.

/** @import { Effect as AnyEffect } from "../runtime/effects.js" */
/** @import { State } from "./state.js" */
/** @import { Action } from "./update.js" */
import { stepTimer } from "../coach/display.js";
import { reading } from "../entry/typing.js";
import { durationOf, saving } from "../settings/state.js";
import { exposedPosition } from "./danger.js";
import { isBehind } from "./events.js";
import { automaticCommand, phaseOf } from "./phase.js";
import { isWatcher } from "./seats.js";
import { affectsVerdicts, isCoachLate, isJudging, isVerdictDue } from "./verdicts.js";

/** @typedef {AnyEffect<Action>} Effect */

const REST_MS = 1500;
const FIRST_REVIEW_CHECK_MS = 700;

/** @param {State} state @returns {Effect[]} */
export function effectsOf(state) {
  const effects = [
    // One at a time: of two views with the same `seq`, nothing would tell which is the later.
    command(state) ?? news(state),
    reviewTimer(state),
    marks(state),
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
  const { command: told, isStale } = state.connection;
  const awaitsCoach = isVerdictDue(state) && !isCoachLate(state);
  const isAutomatic = phaseOf(state) === "thinking" && !isStale && !awaitsCoach;
  const body = told ?? (isAutomatic ? automaticCommand(state) : null);
  if (!body) return null;
  return {
    key: `${body.kind} ${body.seq}`,
    path: `${gamePath(state)}/commands?older=${state.game.older?.tag}`,
    body,
    then: (game) => ({ type: "reply", game }),
  };
}

/** @param {State} state @returns {Effect | null} */
function news(state) {
  const { game, coach, connection, playback, settings } = state;
  // The server plays on meanwhile, but its turn is fetched only when there is time to show it.
  const awaitsTurn = game.awaits_server && !playback.frames.length;
  const isOutOfDate = connection.isStale || isBehind(state);
  if (!awaitsTurn && !isVerdictDue(state) && !isOutOfDate) return null;
  if (affectsVerdicts(settings.unsaved)) return null;
  if (connection.isResting && !isOutOfDate)
    return { key: "rest", ms: REST_MS, then: () => ({ type: "ask again" }) };
  const path = `${gamePath(state)}/news?seq=${game.seq}&judged=${coach.judged}&older=${game.older?.tag}`;
  // The count has the same thing asked again after news that changed nothing.
  const key = `${path} ${connection.newsCount} ${connection.isStale}`;
  return { key, path, then: (reply) => ({ type: "news", news: reply }) };
}

/** A finished game's marks come as its review goes on. One that never ends is asked after ever less.
 * @param {State} state @returns {Effect | null} */
function reviewTimer({ game, connection: { isStale, reviewChecks } }) {
  if (!game.awaits_review || isStale) return null;
  return {
    key: `review ${reviewChecks}`,
    ms: FIRST_REVIEW_CHECK_MS * 1.3 ** reviewChecks,
    then: () => ({ type: "check the review" }),
  };
}

/** Earlier choices get their marks a few at a time, while the game goes on.
 * @param {State} state @returns {Effect | null} */
function marks(state) {
  const { game, connection } = state;
  if (!game.unmarked || isVerdictDue(state) || connection.isLate) return null;
  const path = `${gamePath(state)}/marks`;
  return {
    key: `marks ${game.unmarked}`,
    path,
    body: {},
    then: (event) => ({ type: "event", event }),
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

/** It waits for the verdict, since another try could still change how it went.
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
