// Following a stream of events, without taking all of the browser's six connections to the site.

import { languageHeader, say } from "./language.js";
import { refusal } from "./requests.js";

/** The server says something every ten seconds. */
const PATIENCE_MS = 25_000;
const MOST_STREAMS = 3;

/**
 * Hear each event until the server ends the stream. It fails as `ask` does.
 * @param {string} path @param {AbortSignal} signal @param {(event: any) => void} hear
 */
export async function listen(path, signal, hear) {
  const control = new AbortController();
  const giveUp = () => control.abort();
  let timer = setTimeout(giveUp, PATIENCE_MS);
  signal.addEventListener("abort", giveUp);
  /** @template T @param {Promise<T>} step */
  const reached = (step) => step.catch(() => Promise.reject(new Error(say("runtime.unreachable"))));
  try {
    const options = { headers: languageHeader(), signal: control.signal };
    const response = await reached(fetch(path, options));
    if (!response.ok || !response.body) throw refusal(response, await reached(response.json()));
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", part; !(part = await reached(reader.read())).done;) {
      clearTimeout(timer);
      timer = setTimeout(giveUp, PATIENCE_MS);
      const lines = (rest + part.value).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines.filter((each) => each.startsWith("data:") && !signal.aborted)) {
        const event = JSON.parse(line.slice("data:".length));
        if (event.error) throw new Error(event.error);
        if (!signal.aborted) hear(event);
      }
    }
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
    giveUp();
  }
}

/**
 * Report each change in this tab's claim to a stream. It loses that when hidden, or once several
 * others are used.
 * @param {(attention: "full" | "partial" | "none") => void} report
 */
export function watchAttention(report) {
  const [channel, name] = [new BroadcastChannel("streams"), Math.random()];
  const usedSince = new Set();
  function claim() {
    usedSince.clear();
    if (!document.hidden) channel.postMessage(name);
    report(document.hidden ? "none" : "full");
  }
  channel.onmessage = ({ data }) => {
    if (usedSince.add(data).size === MOST_STREAMS && !document.hidden) report("partial");
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => usedSince.size && claim(), true);
  document.addEventListener("visibilitychange", claim);
  addEventListener("pagehide", () => report("none"));
  addEventListener("pageshow", claim);
  queueMicrotask(claim);
}
