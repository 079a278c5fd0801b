// The one place that talks to the server.

import { languageHeader, say } from "./language.js";

/** The server understood, and said no. Asking again would not help. */
export class Rejection extends Error {
  /** What was asked about no longer exists, or is no longer this browser's to see. */
  isGone = false;
}

/** A connection can go silent without ever failing. */
const PATIENCE_MS = 10_000;
const [NOT_FOUND, TOO_MANY_REQUESTS] = [404, 429];

let toldOffset = "";

/**
 * GET, or POST if there is a body: a file as it is, or else JSON. Every error's message is fit to show.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, body, signal) {
  const offset = String(-new Date().getTimezoneOffset());
  const post = body && {
    method: "POST",
    headers: {
      "content-type": body instanceof Blob ? "application/octet-stream" : "application/json",
      // So that "today" is the learner's own day, at the cost of no request and no cookie.
      ...(offset !== toldOffset && { "goldpoint-utc-offset": offset }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const control = new AbortController();
  const giveUp = () => control.abort();
  const timer = body instanceof Blob ? undefined : setTimeout(giveUp, PATIENCE_MS);
  signal?.addEventListener("abort", giveUp);
  if (signal?.aborted) giveUp();
  let response, reply;
  try {
    const headers = { ...post?.headers, ...languageHeader() };
    response = await fetch(path, { ...post, headers, signal: control.signal });
    reply = await response.json();
  } catch {
    throw new Error(say("runtime.unreachable"));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  if (response.ok && post) toldOffset = offset;
  if (response.ok) return reply;
  throw refusal(response, reply);
}

/** Make the error for a failed reply. @param {Response} response @param {any} reply */
export function refusal(response, reply) {
  const message = reply.error?.message ?? say("runtime.unreachable");
  const mayPass = response.status >= 500 || response.status === TOO_MANY_REQUESTS;
  if (mayPass) return new Error(message);
  return Object.assign(new Rejection(message), { isGone: response.status === NOT_FOUND });
}
