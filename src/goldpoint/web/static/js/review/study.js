// This page steps through a reviewed game. The address's fragment names the choice shown.

/** @import { Picture, Side, StepCard, StudyPage } from "../wire.js" */
/** @import { Way } from "./steps.js" */
import { createBoard } from "../board/board.js";
import { pictureScene } from "../board/scenes.js";
import { pips } from "../board/stacks.js";
import { around, find, findAll } from "../runtime/dom.js";
import { say } from "../runtime/language.js";
import { ask } from "../runtime/requests.js";
import { indexAfter } from "./steps.js";

/** @type {Record<string, Way | undefined>} */
const KEYS = {
  ArrowLeft: "previous",
  "[": "previous",
  ArrowRight: "next",
  "]": "next",
  ArrowUp: "previous error",
  ArrowDown: "next error",
};

const [root, verdict, rows] = [find("#study"), find("#verdict"), find("#moves .rows")];
/** @type {StudyPage} */
const { steps, path, earlier_game, later_game } = JSON.parse(root.dataset.page ?? "");
const bothSides = /** @type {HTMLInputElement[]} */ (findAll("#both-sides")).at(0);
const board = createBoard(find("#board"));
/** @type {StepCard | null} */
let card = null;
let [shown, asking] = [0, new AbortController()];

const only = () =>
  /** @type {Side | null} */ (bothSides?.checked === false ? bothSides.dataset.own : null);

/** Find the address that a way leads to. Past either end, it is in another game of the match.
 * @param {Way} way */
function addressAfter(way) {
  const index = indexAfter(steps, shown, way, only());
  if (index >= 0) return `#turn-${steps[index].seq}`;
  const game = way.startsWith("next") ? later_game : earlier_game;
  return (
    game &&
    `${game}#${{ next: "", previous: "end", "next error": "errors", "previous error": "last-error" }[way]}`
  );
}

/** @param {Way} way */
function go(way) {
  const address = addressAfter(way);
  if (address) location[address.startsWith("#") ? "replace" : "assign"](address);
  else if (way.endsWith("error")) find("#caption").textContent = say("review.no_more_errors");
}

/** Skip a game that has no errors, when stepping from error to error. */
function passOver() {
  const onward = { "#errors": later_game, "#last-error": earlier_game }[location.hash];
  if (onward && !hasErrors()) location.replace(`${onward}${location.hash}`);
}

const hasErrors = () => indexAfter(steps, -1, "next error", only()) >= 0;

function indexInAddress() {
  const last = steps.length - 1;
  const firstError = indexAfter(steps, -1, "next error", only());
  /** @type {Record<string, number | undefined>} */
  const named = {
    "#end": last,
    "#errors": firstError < 0 ? last : firstError,
    "#last-error": indexAfter(steps, steps.length, "previous error", only()),
  };
  const index =
    named[location.hash] ?? steps.findIndex(({ seq }) => location.hash === `#turn-${seq}`);
  return Math.max(index, 0);
}

/** @param {Picture} picture @param {"played" | "advice"} tone */
function draw(picture, tone) {
  const { cube } = steps[shown];
  const offeredTo = cube?.is_offered ? picture.mover : null;
  const scene = { ...pictureScene(picture, tone), board: picture.board };
  board.show({ ...scene, cube: cube && { ...cube, offeredTo } });
}

function drawButtons() {
  for (const button of findAll("[data-go]"))
    button.ariaDisabled = `${!addressAfter(/** @type {Way} */ (button.dataset.go))}`;
}

async function show() {
  shown = indexInAddress();
  const { seq, picture } = steps[shown];
  draw(picture, "played");
  drawButtons();
  for (const end of ["x1", "x2"])
    find("#chances .cursor").setAttribute(end, `${(100 * (shown + 1)) / steps.length}%`);
  find("#caption").textContent = say("review.caption", {
    choice:
      location.hash.includes("error") && !hasErrors()
        ? say("review.no_more_errors")
        : picture.caption,
    white: pips(picture.board.white),
    black: pips(picture.board.black),
  });
  for (const row of findAll("button", rows)) {
    row.ariaPressed = `${row.dataset.seq === `${seq}`}`;
    if (row.ariaPressed === "true") rows.scrollTop = row.offsetTop - rows.clientHeight / 2;
  }
  asking.abort();
  const { signal } = (asking = new AbortController());
  [card, verdict.ariaBusy] = [null, "true"];
  try {
    card = /** @type {StepCard} */ (await ask(`${path}/${seq}`, undefined, signal));
    verdict.innerHTML = card.html;
  } catch (error) {
    if (signal.aborted) return;
    verdict.replaceChildren(/** @type {Error} */ (error).message);
  }
  verdict.ariaBusy = "false";
}

root.addEventListener("click", (event) => {
  const { go: way, seq, picture } = around(event, "button")?.dataset ?? {};
  if (way) go(/** @type {Way} */ (way));
  if (seq) location.replace(`#turn-${seq}`);
  if (picture && card) draw(card.pictures[picture], "advice");
});
find("#chances .plot > svg").addEventListener("click", (event) => {
  if (around(event, "a") || !steps.length) return;
  const { left, width } = find("#chances .rule").getBoundingClientRect();
  const place = Math.round((steps.length * (event.clientX - left)) / width);
  location.replace(`#turn-${steps[Math.min(Math.max(place, 1), steps.length) - 1].seq}`);
});
document.addEventListener("keydown", (event) => {
  const way = KEYS[event.key];
  const isScrolling = event.target === verdict && way?.endsWith("error");
  if (!way || event.altKey || event.ctrlKey || event.metaKey || isScrolling) return;
  event.preventDefault();
  go(way);
});
if (bothSides) {
  bothSides.addEventListener("change", drawButtons);
  try {
    bothSides.checked = sessionStorage.getItem(bothSides.id) === "true";
    bothSides.addEventListener("change", () =>
      sessionStorage.setItem(bothSides.id, `${bothSides.checked}`),
    );
  } catch {
    // Where storage is switched off, each page starts with the box clear.
  }
}
passOver();
if (steps.length) {
  addEventListener("hashchange", show);
  show();
}
