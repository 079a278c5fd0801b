// The "Why not this one?" dialog compares any two plays. It is loaded when it is first opened.

/** @import { Entry } from "../entry/state.js" */
/** @import { EntryAction } from "../entry/update.js" */
/** @import { PlayComparison } from "../wire.js" */
import { createBoard } from "../board/board.js";
import { pictureScene } from "../board/scenes.js";
import { entryScene } from "../entry/scene.js";
import { isComplete, newEntry } from "../entry/state.js";
import { updateEntry } from "../entry/update.js";
import { around, find, findAll } from "../runtime/dom.js";
import { say } from "../runtime/language.js";
import { ask } from "../runtime/requests.js";

const STYLES = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: "/static/css/comparison.css",
});
const styled = new Promise((resolve) => (STYLES.onload = STYLES.onerror = resolve));
document.head.append(STYLES);

/** @param {string} address That of the first comparison. Its query names the plays. */
export async function openComparison(address) {
  await styled;
  if (document.querySelector("#comparison")) return;
  const dialog = newDialog();
  const [panel, status, steps] = [".panel", ".status", ".steps"].map((each) => find(each, dialog));
  const board = createBoard(find(".stand", dialog), {
    tap: (point, control) => enter(control === "dice" ? { type: "swap" } : { type: "tap", point }),
    lift: (point) => enter({ type: "lift", point }),
    drop: (point) => enter({ type: "drop", point }),
  });
  /** @type {PlayComparison | null} */
  let found = null;
  /** This holds the play that is being entered, and which of the two it replaces.
   * @type {{entry: Entry, name: string} | null} */
  let entering = null;
  /** This names the picture on the board, and the points that a reason marks on it. */
  let shown = { picture: "", points: "" };
  let asking = new AbortController();

  /** @param {Record<string, string>} plays By their names in the query. */
  async function compare(plays) {
    const url = new URL(address, location.href);
    for (const [name, play] of Object.entries(plays)) url.searchParams.set(name, play);
    asking.abort();
    const { signal } = (asking = new AbortController());
    [panel.ariaBusy, status.textContent] = ["true", say("comparison.waiting")];
    try {
      show(await ask(url.pathname + url.search, {}, signal));
    } catch (error) {
      if (signal.aborted) return;
      // The lists go back to the plays that the words are still about.
      findAll("form", panel).forEach((form) => /** @type {HTMLFormElement} */ (form).reset());
      entering = null;
      draw();
      status.textContent = /** @type {Error} */ (error).message;
    }
    panel.ariaBusy = "false";
  }

  /** @param {PlayComparison} comparison */
  function show(comparison) {
    const focused = entering?.name ?? document.activeElement?.getAttribute("name");
    [found, entering, shown] = [comparison, null, { picture: comparison.shown, points: "" }];
    panel.innerHTML = comparison.html;
    draw();
    if (focused) findAll(`[name=${focused}]`, panel)[0]?.focus({ preventScroll: true });
  }

  const chosen = () =>
    /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(find("form", panel))));

  /** @param {EntryAction} action */
  function enter(action) {
    if (!entering) return;
    const entry = updateEntry(entering.entry, action, { mayMove: !isComplete(entering.entry) });
    entering = { ...entering, entry };
    draw();
    const play = entry.path.map(({ origin, target }) => `${origin}/${target}`).join(" ");
    if (isComplete(entry)) compare({ ...chosen(), [entering.name]: play });
  }

  function draw() {
    if (!found) return;
    const picture = found.pictures[shown.picture];
    const points = shown.points ? shown.points.split(" ").map(Number) : [];
    const still = pictureScene(picture, shown.picture === "best" ? "advice" : "played");
    const marks = { points, tone: /** @type {const} */ ("idea") };
    board.show(entering ? entryScene(entering.entry, found.viewer) : { ...still, marks });
    dialog.classList.toggle("entering", Boolean(entering));
    steps.hidden = !entering;
    status.textContent = entering
      ? (entering.entry.refusal?.text ?? say("comparison.move_the_checkers"))
      : say("comparison.shown", { play: picture.caption });
    for (const button of findAll(".both button", panel))
      button.ariaPressed = `${!entering && button.dataset.picture === shown.picture}`;
  }

  panel.addEventListener("change", () => compare(chosen()));
  dialog.addEventListener("click", (event) => {
    const { enters, step } = around(event, "button")?.dataset ?? {};
    const pointed = !around(event, ".term") && around(event, "[data-picture]")?.dataset;
    if (step === "undo") return enter({ type: "undo" });
    if (enters && found) entering = { entry: newEntry(found), name: enters };
    if (pointed) shown = { picture: pointed.picture ?? "", points: pointed.points ?? "" };
    if (pointed || step === "cancel") entering = null;
    if (enters || pointed || step) draw();
  });
  // The page behind has its own use for the arrow keys, which here move through the lists.
  dialog.addEventListener("keydown", (event) => event.key !== "Escape" && event.stopPropagation());
  dialog.addEventListener("close", () => {
    asking.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  compare({});
}

function newDialog() {
  const dialog = Object.assign(document.createElement("dialog"), { id: "comparison" });
  dialog.setAttribute("aria-labelledby", "comparison-title");
  dialog.innerHTML = `
    <div class="sheet">
      <div class="sheet-head">
        <h2 id="comparison-title"></h2>
        <button class="quiet" data-closes></button>
      </div>
      <div class="showing">
        <div class="stand"></div>
        <div class="under">
          <p class="status" role="status"></p>
          <span class="steps" hidden>
            <button data-step="undo"></button>
            <button data-step="cancel"></button>
          </span>
        </div>
      </div>
      <div class="panel" aria-live="polite"></div>
    </div>`;
  find("h2", dialog).textContent = say("comparison.title");
  find("[data-closes]", dialog).textContent = say("comparison.close");
  find("[data-step=undo]", dialog).textContent = say("comparison.undo");
  find("[data-step=cancel]", dialog).textContent = say("comparison.cancel");
  return dialog;
}
