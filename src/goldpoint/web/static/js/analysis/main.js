// The analysis board: a set-up, and the server's study of it.

/** @import { SetUp, Side, Study } from "../wire.js" */
import { createBoard } from "../board/board.js";
import { layoutOf } from "../board/geometry.js";
import { pictureScene, plainScene, throwOf } from "../board/scenes.js";
import { OFF, opponent } from "../board/stacks.js";
import { around, copyFrom, find, findAll } from "../runtime/dom.js";
import { ask } from "../runtime/requests.js";
import { edited, emptyBoard } from "./editing.js";
import * as words from "./words.js";

const SETTLE_MS = 200;
const [root, advice] = [find("#analysis"), find("#advice")];
/** @type {HTMLInputElement[]} */
const terms = findAll("#terms [name]");
/** @type {HTMLInputElement} */
const identifier = find("#paste input");
const upright = matchMedia("(max-aspect-ratio: 1/1)");
const board = createBoard(find("#board"), { tap, lift() {}, drop() {}, countsDoubleClicks: true });

/** @type {SetUp} */
let setUp = JSON.parse(root.dataset.setUp ?? "");
/** @type {Study | null} */
let study = null;
let asking = new AbortController();

/** @param {number} point */
function tap(point) {
  const tool = /** @type {Side | "remove"} */ (find("[name=tool]:checked").getAttribute("value"));
  const isFull = tool !== "remove" && !setUp.board[tool][OFF];
  find("#all-placed").textContent = isFull ? words.ALL_PLACED : "";
  change({ board: edited(setUp.board, tool, point) });
}

/** @param {Partial<SetUp>} changes */
function change(changes) {
  setUp = { ...setUp, ...changes };
  study = null;
  drawTerms();
  drawBoard();
  drawStudy(words.WAITING);
  asking.abort();
  const { signal } = (asking = new AbortController());
  setTimeout(async () => {
    try {
      if (!signal.aborted) study = await ask("/app/analysis", setUp, signal);
      if (!signal.aborted) drawStudy("");
    } catch (error) {
      const isBare = setUp.board.white[OFF] === 15 || setUp.board.black[OFF] === 15;
      if (!signal.aborted)
        drawStudy(isBare ? words.NO_CHECKERS : /** @type {Error} */ (error).message);
    }
  }, SETTLE_MS);
}

/** @param {string} [play] */
function drawBoard(play) {
  const picture = study?.pictures[play ?? ""];
  const thrown = throwOf("white", [...setUp.roll].map(Number));
  const scene = picture
    ? pictureScene(picture, "advice")
    : { ...plainScene(setUp.board, "white", "white"), thrown };
  const owner = setUp.cube > 1 ? (setUp.owner ?? "white") : null;
  const cube = setUp.cube ? { value: setUp.cube, owner, offeredTo: null } : null;
  board.show(
    { ...scene, cube },
    layoutOf(upright.matches, document.documentElement.dataset.home === "left"),
  );
}

function drawTerms() {
  const { cube, length, white_score, black_score } = setUp;
  /** @type {Record<string, boolean>} */
  const applies = {
    owner: cube > 1,
    white_score: length > 0,
    black_score: length > 0,
    crawford: cube <= 1 && (white_score === length - 1) !== (black_score === length - 1),
    jacoby: cube > 0 && !length,
  };
  for (const control of terms) {
    const value = setUp[/** @type {keyof SetUp} */ (control.name)];
    if (control.type === "checkbox") control.checked = Boolean(value);
    else control.value = `${value ?? "white"}`;
    /** @type {HTMLElement} */ (control.parentElement).hidden = applies[control.name] === false;
  }
}

/** @param {string} message Shown while there is no study. */
function drawStudy(message) {
  for (const button of findAll("[data-copy], #play-on button"))
    button.toggleAttribute("disabled", !study);
  if (!study) return advice.replaceChildren(message);
  advice.innerHTML = study.html;
  identifier.value = study.position;
  const query = { position: study.position, roll: setUp.roll };
  for (const [name, value] of Object.entries(query))
    find(`#play-on [name=${name}]`).setAttribute("value", value);
  history.replaceState(null, "", `?${new URLSearchParams(query)}`);
}

/** @param {HTMLInputElement} control */
function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  return ["roll", "owner"].includes(control.name) ? control.value : Number(control.value);
}

for (const control of terms) {
  control.addEventListener("change", () => change({ [control.name]: valueOf(control) }));
}
// `toggle` does not bubble.
advice.addEventListener(
  "toggle",
  () => drawBoard(findAll("[open]", advice)[0]?.dataset.picture),
  true,
);
upright.addEventListener("change", () => drawBoard());

root.addEventListener("click", (event) => {
  const { edit, copy } = around(event, "button")?.dataset ?? {};
  const {
    board: { white, black },
    white_score,
    black_score,
    owner,
  } = setUp;
  if (edit) find("#all-placed").textContent = "";
  if (edit === "start") change(JSON.parse(root.dataset.start ?? ""));
  if (edit === "clear") change({ board: emptyBoard() });
  if (edit === "swap") {
    const swapped = {
      white_score: black_score,
      black_score: white_score,
      owner: opponent(owner ?? "white"),
    };
    change({ board: { white: black, black: white }, ...swapped });
  }
  if (copy && study) {
    identifier.value = { link: location.href, xgid: study.xgid }[copy] ?? study.position;
    copyFrom(identifier);
  }
});

find("#paste").addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = identifier.value.trim();
  const query = /^https?:\S*\/analysis\?/.test(text)
    ? new URL(text).searchParams
    : new URLSearchParams({ position: text });
  try {
    change(await ask(`/app/analysis?${query}`));
  } catch (error) {
    advice.replaceChildren(/** @type {Error} */ (error).message);
  }
});

change({});
