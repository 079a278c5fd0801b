// The outbox keeps each change to a card's note or star until the server has it, so that
// it outlives a lost connection, a reload and a closed tab.

/** @import { CardChange } from "../wire.js" */
import { Rejection, ask } from "./requests.js";

/**
 * A change that is late will be sent again. One that is refused waits to be corrected.
 * @typedef {{type: "saved"} | {type: "late"} | {type: "refused", message: string}} Outcome
 */

/** @typedef {Partial<CardChange>} Change What is left out stays as it is. */

const PREFIX = "goldpoint.card.";
const RETRY_MS = 3000;

/** These are the changes that the browser would not store, by card. @type {Map<string, Change>} */
const unstored = new Map();
/** These are the cards whose changes this page has still to send. @type {Set<string>} */
const waiting = new Set();
/** @type {(name: string, outcome: Outcome) => void} */
let report = () => {};
let isSending = false;
let timer = 0;

/** @param {(name: string, outcome: Outcome) => void} listener */
export const onOutcome = (listener) => (report = listener);

/** Tell whether leaving the page would lose a change. */
export const isAtRisk = () => unstored.size > 0;

/** Find the change to a card that the server still lacks, if any.
 * @param {string} name @returns {Change | null} */
export function unsent(name) {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Store a change at once, and send it after a pause.
 * @param {string} name @param {Change} change */
export function queue(name, change, pauseMs = 0) {
  const whole = { ...unsent(name), ...change };
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(whole));
    unstored.delete(name);
  } catch {
    unstored.set(name, whole);
  }
  waiting.add(name);
  sendAfter(pauseMs);
}

/** Send whatever earlier pages left unsent. */
export function sendLeftovers() {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) waiting.add(key.slice(PREFIX.length));
  } catch {
    // Where storage is switched off, no page has left anything.
  }
  sendAll();
}

/** @param {number} ms */
function sendAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(sendAll, ms);
}

/** Send one request at a time, so that an older note cannot overtake a newer one. */
async function sendAll() {
  if (isSending) return;
  isSending = true;
  try {
    while (waiting.size) await send([...waiting][0]);
  } catch {
    for (const name of waiting) report(name, { type: "late" });
    sendAfter(RETRY_MS);
  }
  isSending = false;
}

/** Send one card's change, and throw if it must be sent again. @param {string} name */
async function send(name) {
  // Another tab may have sent it already.
  const change = unsent(name);
  /** @type {Rejection | null} */
  let refusal = null;
  try {
    if (change) await ask(`/app/mistakes/${name}/notes`, change);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    refusal = error;
  }
  const latest = unsent(name);
  if (latest && JSON.stringify(latest) !== JSON.stringify(change)) return;
  waiting.delete(name);
  if (!refusal || refusal.isGone) forget(name);
  report(name, refusal ? { type: "refused", message: refusal.message } : { type: "saved" });
}

/** @param {string} name */
function forget(name) {
  unstored.delete(name);
  if (unsent(name)) localStorage.removeItem(PREFIX + name);
}
