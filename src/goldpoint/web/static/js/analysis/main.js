// The analysis board keeps a set-up, and shows the server's study of it.

/** @import { AnalysisPage, Rolls, SetUp, Study } from "../wire.js" */
import { savePicture } from "../board/saving.js";
import { OFF, opponent } from "../board/stacks.js";
import { around, copyFrom, find, findAll } from "../runtime/dom.js";
import { say, sentences } from "../runtime/language.js";
import { ask } from "../runtime/requests.js";
import { emptyBoard } from "./editing.js";
import { closerLookPanel } from "./closer_look.js";
import { createTable } from "./table.js";
import { termsView } from "./terms.js";

const SETTLE_MS = 200;
const WAITING = "…";
const [root, advice, scores] = [find("#analysis"), find("#advice"), find("#scores")];
/** @type {AnalysisPage} */
const page = JSON.parse(root.dataset.page ?? "");
/** @type {HTMLInputElement} */
const identifier = find("#paste input");
const pasteTrouble = find("#paste-trouble");
const drawTerms = termsView(find("#terms"), change);
const drawBoard = createTable(page.refusals, change);
const drawCloserLook = closerLookPanel(find("#settle"), () => setUp, regrade);

let setUp = page.set_up;
/** These are the earlier positions, for going back to. @type {SetUp[]} */
const earlier = [];
/** @type {Study | null} */
let study = null;
let asking = new AbortController();
/** An ID that is being typed must outlast advice that comes late. */
let isTyping = false;

/** Change the set-up, and forget the learner's own play unless the change sets it.
 * @param {Partial<SetUp>} changes */
function change(changes) {
  if (changes.board) earlier.push(setUp);
  setUp = { ...setUp, own: null, ...changes };
  pasteTrouble.textContent = "";
  restudy();
}

function undo() {
  setUp = earlier.pop() ?? setUp;
  restudy();
}

function restudy() {
  study = null;
  isTyping = false;
  drawTerms(setUp);
  asking.abort();
  const isBare = setUp.board.white[OFF] === 15 || setUp.board.black[OFF] === 15;
  drawStudy(isBare ? say("analysis.no_checkers") : WAITING);
  if (!isBare) askForStudy(SETTLE_MS);
}

/** Ask for new grades, and keep the old ones on the screen until they come. */
function regrade() {
  asking.abort();
  askForStudy(0);
}

/** @param {number} delay */
function askForStudy(delay) {
  const { signal } = (asking = new AbortController());
  setTimeout(async () => {
    try {
      if (!signal.aborted) study = await ask("/app/analysis", setUp, signal);
      if (!signal.aborted) drawStudy("");
    } catch (error) {
      if (!signal.aborted) drawStudy(/** @type {Error} */ (error).message);
    }
  }, delay);
}

/** @param {string} message Shown while there is no study. */
function drawStudy(message) {
  for (const button of findAll("[data-copy], #play-on button"))
    button.toggleAttribute("disabled", !study);
  find("[data-copy=question]").toggleAttribute("disabled", !study?.question);
  drawCloserLook(study);
  find("[data-edit=back]").toggleAttribute("disabled", !earlier.length);
  const saving = study?.question?.replace("/question", "/collections/save");
  Object.assign(find("#save"), { href: saving ?? "", hidden: !saving });
  scores.hidden = !study || (Boolean(setUp.roll) && !study.question);
  scores.removeAttribute("open");
  if (study) advice.innerHTML = study.html;
  else advice.replaceChildren(message);
  drawOpenPlay();
  if (!study) return;
  if (!isTyping) identifier.value = study.position;
  for (const [name, value] of Object.entries({ position: study.position, roll: setUp.roll }))
    find(`#play-on [name=${name}]`).setAttribute("value", value);
  history.replaceState(null, "", `?${study.query}`);
}

const openPlay = () => findAll(":scope > [open]", advice)[0]?.dataset.picture;
const drawOpenPlay = () => drawBoard(setUp, study, openPlay());

/** @param {string} edit */
function rearrange(edit) {
  const { board, white_score, black_score, owner } = setUp;
  find("#all-placed").textContent = "";
  if (edit === "start") change(page.start);
  if (edit === "clear") change({ board: emptyBoard() });
  if (edit === "back") undo();
  if (edit === "swap")
    change({
      board: { white: board.black, black: board.white },
      white_score: black_score,
      black_score: white_score,
      owner: opponent(owner ?? "white"),
    });
}

/** @param {string} what @param {Study} found */
function copy(what, found) {
  /** @type {HTMLTextAreaElement} */
  const text = find("#forum-text");
  text.hidden = what !== "text";
  text.value = found.text;
  /** @type {Record<string, string | undefined>} */
  const lines = {
    link: `${location.origin}/analysis?${found.query}`,
    question: `${location.origin}${found.question}`,
    xgid: found.xgid,
  };
  identifier.value = lines[what] ?? found.position;
  copyFrom(text.hidden ? identifier : text);
}

/** Put Black's rolls after a play under that play. @param {HTMLElement} button */
async function showRolls(button) {
  const [asked, place] = [study, find(".rolls", button.closest("details") ?? advice)];
  const query = new URLSearchParams({ play: button.dataset.rolls ?? "" });
  place.replaceChildren(WAITING);
  try {
    /** @type {Rolls} */
    const { html, pictures } = await ask(`/app/analysis/rolls?${query}`, setUp);
    Object.assign(asked?.pictures ?? {}, pictures);
    place.innerHTML = html;
    place.scrollIntoView({ block: "nearest" });
  } catch (error) {
    place.replaceChildren(/** @type {Error} */ (error).message);
  }
}

advice.addEventListener("click", (event) => {
  const button = around(event, "button");
  if (button?.dataset.rolls) showRolls(button);
  if (!button?.dataset.picture) return;
  for (const each of findAll("button[data-picture]", advice))
    each.ariaPressed = `${each === button}`;
  drawBoard(setUp, study, button.dataset.picture);
});

// `toggle` does not bubble.
advice.addEventListener("toggle", drawOpenPlay, true);

scores.addEventListener("toggle", async () => {
  const [table, asked] = [find("div", scores), setUp];
  table.replaceChildren(WAITING);
  if (!scores.hasAttribute("open")) return;
  try {
    const { html } = await ask("/app/analysis/scores", asked);
    if (asked === setUp) table.innerHTML = html;
  } catch (error) {
    table.replaceChildren(/** @type {Error} */ (error).message);
  }
});

root.addEventListener("click", (event) => {
  const { edit, copy: what, onward, save } = around(event, "button")?.dataset ?? {};
  if (edit) rearrange(edit);
  if (what && study) copy(what, study);
  if (save)
    savePicture(find("#board svg"), save, caption(openPlay(), find("#pips").innerText, setUp));
  if (onward && study) change(study.after[onward]);
});

identifier.addEventListener("focus", () => (isTyping = true));

find("#paste").addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = identifier.value.trim();
  const query = /^https?:\S*\/(analysis|question)\?/.test(text)
    ? new URL(text).searchParams
    : new URLSearchParams({ position: text });
  try {
    change(await ask(`/app/analysis?${query}`));
    // On a phone the advice is far above this form.
    scrollTo({ top: 0 });
  } catch (error) {
    pasteTrouble.textContent = /** @type {Error} */ (error).message;
    pasteTrouble.scrollIntoView({ block: "nearest" });
  }
});

restudy();

/**
 * Write the caption for a saved picture.
 * @param {string | undefined} play The play that has been made on it, if any.
 * @param {string} pips @param {SetUp} setUp
 */
function caption(play, pips, { length, white_score: white, black_score: black, cube, crawford }) {
  return sentences(
    play ? say("analysis.caption.played", { play }) : say("analysis.caption.on_roll"),
    say("analysis.caption.race", { pips }),
    length ? say("analysis.caption.match", { length, white, black }) : "",
    !length && cube ? say("analysis.caption.unlimited") : "",
    length && crawford ? say("analysis.caption.crawford") : "",
  );
}
