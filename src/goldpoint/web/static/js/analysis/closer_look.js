// This panel shows a deeper search or a rollout, of the board's position or of an earlier one.

/** @import { CloserLookView, SetUp, Study } from "../wire.js" */
import { around, find } from "../runtime/dom.js";
import { say } from "../runtime/language.js";
import { Rejection, ask } from "../runtime/requests.js";

const POLL_MS = 700;

/**
 * @param {HTMLElement} root
 * @param {() => SetUp} setUp
 * @param {() => void} onFinish Called when the position on the board has its new grades.
 */
export function closerLookPanel(root, setUp, onFinish) {
  const [results, running] = [find(".results", root), find(".running", root)];
  /** @type {HTMLProgressElement} */
  const bar = find("progress", root);
  let watching = new AbortController();
  /** @type {CloserLookView | null} */
  let view = null;
  /** @type {Study | null} */
  let study = null;

  function draw() {
    const isHere = view?.problem === study?.problem;
    results.innerHTML = (isHere ? view?.html : view?.html_elsewhere) ?? "";
    running.hidden = !view?.is_running;
    bar.value = view?.progress ?? 0;
    root.hidden = !study?.question && !view;
    find("[data-method=rollout]", root).hidden = !study?.may_roll_out;
    find("[data-method=full_rollout]", root).hidden = !study?.question;
    find("[data-method=search]", root).hidden = !study?.may_search;
  }

  /** Show a closer look, and ask again for as long as it runs.
   * @param {CloserLookView | null} latest */
  function show(latest) {
    watching.abort();
    const { signal } = (watching = new AbortController());
    view = latest;
    draw();
    if (latest?.is_running)
      setTimeout(() => signal.aborted || follow(`/app/closer-looks/${latest.id}`), POLL_MS);
  }

  /** @param {string} path @param {object} [body] */
  async function follow(path, body) {
    watching.abort();
    const { signal } = (watching = new AbortController());
    try {
      /** @type {CloserLookView} */
      const latest = await ask(path, body, signal);
      show(latest);
      if (!latest.is_running && latest.problem === study?.problem) onFinish();
    } catch (error) {
      if (signal.aborted) return;
      show(!body && error instanceof Rejection ? null : view);
      const { message } = /** @type {Error} */ (error);
      const note = document.createElement("p");
      note.textContent =
        !body && view?.is_running ? say("runtime.trying_again", { trouble: message }) : message;
      results.append(note);
    }
  }

  root.addEventListener("click", (event) => {
    const { method } = around(event, "button")?.dataset ?? {};
    if (method) follow("/app/closer-looks", { set_up: setUp(), method });
    if (around(event, "[data-stop]")) follow(`/app/closer-looks/${view?.id}/stop`, {});
  });

  /** @param {Study | null} latest That of the board, if there is one yet. */
  return (latest) => {
    study = latest;
    if (latest) show(latest.look);
    else show(view?.is_running ? view : null);
  };
}
