// Following a match's events, through whatever happens to the line.

/** @import { MatchEvent } from "../wire.js" */

/** The server says something every ten seconds. */
const PATIENCE_MS = 25_000;
const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 4000;

/** @type {MatchEvent} */
const ANY_CHANGE = { kind: "change", game: null, seq: null };

/**
 * While no stream can be had, each try is reported as a change, so that the page looks for itself.
 * @param {string} matchId
 * @param {(event: MatchEvent) => void} hear
 */
export function followMatch(matchId, hear) {
  /** @type {EventSource | undefined} */
  let source;
  let [timer, pause] = [0, 0];

  function open() {
    close();
    source = new EventSource(`/app/matches/${matchId}/events`);
    timer = setTimeout(reopen, PATIENCE_MS);
    source.onerror = reopen;
    source.onmessage = ({ data }) => {
      clearTimeout(timer);
      [timer, pause] = [setTimeout(reopen, PATIENCE_MS), 0];
      hear(JSON.parse(data));
    };
  }

  /** The first try is made at once, since the server ends every stream after a while. */
  function reopen() {
    close();
    const wait = pause;
    pause = Math.min(2 * pause || FIRST_RETRY_MS, SLOWEST_RETRY_MS);
    timer = setTimeout(open, wait);
    if (wait) hear(ANY_CHANGE);
  }

  function close() {
    clearTimeout(timer);
    source?.close();
  }

  // A phone that wakes cannot tell whether its stream is alive.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && open());
  open();
}
