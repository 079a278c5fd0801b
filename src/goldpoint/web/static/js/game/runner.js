// Starts the effects that a state wants and cancels the rest. A failed request is tried again.

/** @import { Effect } from "./effects.js" */
/** @import { Dispatch } from "./update.js" */
import { Rejection, ask } from "../runtime/requests.js";

const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 3000;

/** @param {Dispatch} dispatch @returns {(effects: Effect[]) => void} */
export function createRunner(dispatch) {
  /** @type {Map<string, {effect: Effect, control: AbortController}>} */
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

/** @param {{effect: Effect, control: AbortController}} job @param {Dispatch} dispatch */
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
      if (error instanceof Rejection) return dispatch({ type: "rejected", message });
      dispatch({ type: "trouble", message });
      await wait(pause);
      continue;
    }
    if (signal.aborted) return;
    dispatch(job.effect.then(reply));
    return "path" in effect ? dispatch({ type: "answered" }) : undefined;
  }
}

/** @param {number} ms */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
