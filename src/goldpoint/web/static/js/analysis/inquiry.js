// A deeper search or a rollout of the position on the analysis board.

/** @import { InquiryView, NewInquiry } from "../wire.js" */
import { around, find } from "../runtime/dom.js";
import { Rejection, ask } from "../runtime/requests.js";

const POLL_MS = 700;

/**
 * @param {HTMLElement} root
 * @param {() => Omit<NewInquiry, "method">} question
 * @param {(id: string) => void} onStart
 */
export function inquiryPanel(root, question, onStart) {
  const [results, stop] = [find(".results", root), find("[data-stop]", root)];
  /** @type {HTMLProgressElement} */
  const bar = find("progress", root);
  let watching = new AbortController();
  let id = "";

  function clear() {
    watching.abort();
    results.replaceChildren();
    stop.hidden = bar.hidden = true;
  }

  /** Shows a reply, and goes on asking for as long as the work does. @param {string} path @param {object} [body] */
  async function follow(path, body) {
    watching.abort();
    const { signal } = (watching = new AbortController());
    let isRunning;
    try {
      /** @type {InquiryView} */
      const view = await ask(path, body, signal);
      if (view.id !== id) onStart((id = view.id));
      [results.innerHTML, bar.value, isRunning] = [view.html, view.progress, view.is_running];
    } catch (error) {
      if (signal.aborted) return;
      results.replaceChildren(/** @type {Error} */ (error).message);
      isRunning = !body && !(error instanceof Rejection);
    }
    stop.hidden = bar.hidden = !isRunning;
    if (isRunning) setTimeout(() => signal.aborted || watch(id), POLL_MS);
  }

  /** @param {string} name */
  const watch = (name) => follow(`/app/inquiries/${encodeURIComponent(name)}`);

  root.addEventListener("click", (event) => {
    const { method } = around(event, "button")?.dataset ?? {};
    if (method) follow("/app/inquiries", { ...question(), method });
    if (around(event, "[data-stop]")) follow(`/app/inquiries/${id}/stop`, {});
  });
  return { clear, watch };
}
