// Starts the requests and timers that a state waits for, and cancels the rest.

import { Rejection, ask } from "./requests.js";

/**
 * An effect is a timer, request or stream. It runs once while its key is wanted.
 * @template Action
 * @typedef {{key: string, then: (reply: any) => Action} & ({ms: number} | {path: string, body?: object} | Stream)} Effect
 */

/**
 * @typedef {object} Stream It is opened again whenever it ends, and `then` gets each event.
 * @property {string} path
 * @property {typeof import("./stream.js").listen} listen
 * @property {number} everyMs The least time from one opening to the next.
 * @property {boolean} isAwaited Whether to tell of any trouble with it.
 */

/**
 * These actions say how a request fares. One in trouble is tried until it is answered; a rejected
 * one is not.
 * @typedef {{type: "trouble", message: string} | {type: "rejected", message: string, isGone: boolean} | {type: "answered"}} RequestAction
 */

const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 3000;

/**
 * @template Action
 * @param {(action: Action | RequestAction) => void} dispatch
 * @returns {(effects: Effect<Action>[]) => void}
 */
export function createRunner(dispatch) {
  /** @type {Map<string, {effect: Effect<Action>, control: AbortController}>} */
  const running = new Map();
  return (effects) => {
    for (const [key, { control }] of running) {
      if (effects.some((effect) => effect.key === key)) continue;
      control.abort();
      running.delete(key);
    }
    for (const effect of effects) {
      const job = running.get(effect.key);
      if (job) job.effect = effect;
      else {
        const started = { effect, control: new AbortController() };
        running.set(effect.key, started);
        runAndClearUp(started, dispatch);
      }
    }
  };
}

/**
 * End a job's trouble with the job. The stream may show a command's result, and so cancel it,
 * before its reply comes.
 * @template Action
 * @param {{effect: Effect<Action>, control: AbortController}} job
 * @param {(action: Action | RequestAction) => void} dispatch
 */
async function runAndClearUp(job, dispatch) {
  let isInTrouble = false;
  await run(job, (action) => {
    const { type } = /** @type {RequestAction} */ (action);
    if (type === "trouble" || type === "answered") isInTrouble = type === "trouble";
    dispatch(action);
  });
  if (isInTrouble && job.control.signal.aborted) dispatch({ type: "answered" });
}

/**
 * @template Action
 * @param {{effect: Effect<Action>, control: AbortController}} job
 * @param {(action: Action | RequestAction) => void} dispatch
 */
async function run(job, dispatch) {
  const { effect, control } = job;
  const { signal } = control;
  for (let pause = FIRST_RETRY_MS; !signal.aborted; pause = Math.min(2 * pause, SLOWEST_RETRY_MS)) {
    let reply;
    try {
      if ("listen" in effect) return await follow(job, dispatch);
      reply = await ("ms" in effect ? wait(effect.ms) : ask(effect.path, effect.body, signal));
    } catch (error) {
      if (signal.aborted) return;
      const { message } = /** @type {Error} */ (error);
      if (error instanceof Rejection)
        return dispatch({ type: "rejected", message, isGone: error.isGone });
      if (!("listen" in job.effect) || job.effect.isAwaited) dispatch({ type: "trouble", message });
      await wait(pause);
      continue;
    }
    if (signal.aborted) return;
    dispatch(job.effect.then(reply));
    if ("path" in effect) dispatch({ type: "answered" });
    return;
  }
}

/**
 * @template Action
 * @param {{effect: Effect<Action>, control: AbortController}} job
 * @param {(action: Action | RequestAction) => void} dispatch
 */
async function follow(job, dispatch) {
  const { signal } = job.control;
  let isFirst = true;
  while (!signal.aborted && "listen" in job.effect) {
    const soonest = wait(job.effect.everyMs);
    await job.effect.listen(job.effect.path, signal, (event) => {
      if (isFirst) dispatch({ type: "answered" });
      isFirst = false;
      dispatch(job.effect.then(event));
    });
    await soonest;
  }
}

/** @param {number} ms */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
