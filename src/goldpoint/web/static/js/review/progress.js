// This script shows how far a review has come, and opens it when it is ready.

/** @import { ReviewProgress } from "../wire.js" */
import { ask } from "../runtime/requests.js";
import { find } from "../runtime/dom.js";

const POLL_MS = 500;
/** @type {HTMLProgressElement} */
const bar = find("#work");

async function poll() {
  try {
    /** @type {ReviewProgress} */
    const { share, is_done, is_set_aside } = await ask(bar.dataset.path ?? "");
    if (is_done || is_set_aside) return location.reload();
    bar.value = share;
    find("#trouble").textContent = "";
  } catch (error) {
    find("#trouble").textContent = /** @type {Error} */ (error).message;
  }
  setTimeout(poll, POLL_MS);
}
poll();
