// The one place that talks to the server.

/** The server understood, and said no. Asking again would not help. */
export class Rejection extends Error {}

const UNREACHABLE = "Goldpoint is not answering. Is it still running?";

/**
 * GET, or POST if there is a body: a file as it is, or else JSON. Every error's message is fit to show.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(path, body, signal) {
  const post = body && {
    method: "POST",
    headers: {
      "content-type": body instanceof Blob ? "application/octet-stream" : "application/json",
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let response, reply;
  try {
    response = await fetch(path, { ...post, signal });
    reply = await response.json();
  } catch {
    throw new Error(UNREACHABLE);
  }
  if (response.ok) return reply;
  const message = reply.error?.message ?? UNREACHABLE;
  throw response.status < 500 ? new Rejection(message) : new Error(message);
}
