// This module shows how far the reviews of the imported games have come.

/** @import { ReviewQueue } from "../wire.js" */
import { find } from "../runtime/dom.js";
import { say } from "../runtime/language.js";
import { ask } from "../runtime/requests.js";

const POLL_MS = 1500;

/**
 * @param {HTMLElement} root
 * @returns {(queued: number) => void} Counts so many more games, and watches until none waits.
 */
export function queueView(root) {
  /** @type {HTMLProgressElement} */
  const bar = find("progress", root);
  let [most, timer] = [Number(root.dataset.waiting), 0];

  async function look() {
    /** @type {ReviewQueue | null} */
    const reply = await ask("/app/reviews").catch(() => null);
    clearTimeout(timer);
    if (reply?.waiting !== 0) timer = setTimeout(look, POLL_MS);
    if (!reply) return;
    most = Math.max(most, reply.waiting);
    root.hidden = !most;
    find("#reviewed").hidden = !most || reply.waiting > 0;
    if (most && !reply.waiting) find("#reviewed").scrollIntoView({ block: "nearest" });
    [bar.max, bar.value] = [most || 1, most - reply.waiting];
    find("span", root).textContent = say("transfer.reviewed", {
      done: most - reply.waiting,
      total: most,
    });
  }

  if (most) look();
  return (queued) => {
    // A short game can be reviewed before the first look.
    most += queued;
    look();
  };
}
