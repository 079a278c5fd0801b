// Starts the requests and timers that a state waits for, and cancels the rest.

import { Rejection, ask } from "./requests.js";

/**
 * A timer or a request. It runs once for as long as its key is wanted.
 * @template Action
 * @typedef {{key: string, then: (reply: any) => Action} & ({ms: number} | {path: string, body?: object})} Effect
 */

/**
 * How a request fares. One in trouble is tried again until it is answered; a rejected one is not.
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
        run(started, dispatch);
      }
    }
  };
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
      reply = await ("ms" in effect ? wait(effect.ms) : ask(effect.path, effect.body, signal));
    } catch (error) {
      if (signal.aborted) return;
      const { message } = /** @type {Error} */ (error);
      if (error instanceof Rejection)
        return dispatch({ type: "rejected", message, isGone: error.isGone });
      dispatch({ type: "trouble", message });
      await wait(pause);
      continue;
    }
    if (signal.aborted) return;
    dispatch(job.effect.then(reply));
    if ("path" in effect) dispatch({ type: "answered" });
    return;
  }
}

/** @param {number} ms */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
