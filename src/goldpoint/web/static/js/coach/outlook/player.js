// This module plays one set of dice on two boards at once, one for each play that is compared.

/** @import { ExampleGame, Picture } from "../../wire.js" */
import { createBoard } from "../../board/board.js";
import { pictureScene } from "../../board/scenes.js";
import { around, find, findAll } from "../../runtime/dom.js";
import { say } from "../../runtime/language.js";

const [MOMENT_MS, STEP_MS] = [1700, 280];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "earlier", ArrowRight: "later" };

/** @param {HTMLElement} root What outlook_sheet.html makes. */
export function connectPlayer(root) {
  const boards = findAll("figure", root).map(boardIn);
  const [typical, pause] = [find(".typical", root), find("[data-does=pause]", root)];
  const link = find("#outlook-link", root);
  link.textContent = new URL(link.dataset.address ?? "", location.href).href;

  /** This is the button whose game is being watched. @type {HTMLElement | null} */
  let chosen = null;
  let game = gameOf(typical);
  let [at, isPlaying, timer] = [0, false, 0];

  /** @param {number} number @param {boolean} goesOn */
  function show(number, goesOn) {
    const last = game.moments.length - 1;
    const isNext = number === at + 1;
    at = Math.min(Math.max(number, 0), last);
    isPlaying = goesOn && at < last;
    const { heading, pictures } = game.moments[at];
    boards.forEach((draw, index) => draw(pictures[index], isNext && !reducedMotion.matches));
    find(".moment b", root).textContent = heading;
    find(".moment span", root).textContent = chosen ? game.title : "";
    pause.textContent = isPlaying
      ? say("coach.outlook.pause")
      : at < last
        ? say("coach.outlook.play")
        : say("coach.outlook.again");
    clearTimeout(timer);
    if (isPlaying) timer = setTimeout(() => root.isConnected && show(at + 1, true), MOMENT_MS);
  }

  /** @param {HTMLElement | null} button */
  function watch(button) {
    const focused = button ? pause : chosen;
    chosen = button;
    game = gameOf(button ?? typical);
    root.classList.toggle("watching", Boolean(button));
    for (const each of findAll(".finding", root)) each.classList.toggle("chosen", each === button);
    // Whoever has asked for less motion steps through the game, or starts it themselves.
    show(0, Boolean(button) && !reducedMotion.matches);
    focused?.focus({ preventScroll: true });
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    stop: () => watch(null),
    earlier: () => show(at - 1, false),
    later: () => show(at + 1, false),
    pause: () => (isPlaying ? show(at, false) : show((at + 1) % game.moments.length, true)),
  };

  root.addEventListener("click", (event) => {
    const button = around(event, "[data-game]");
    if (button) watch(button);
    actions[around(event, "[data-does]")?.dataset.does ?? ""]?.();
  });
  root.addEventListener("keydown", (event) => {
    const action = actions[KEYS[event.key] ?? ""];
    if (!chosen || !action || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  });
  show(0, false);
}

/** @param {HTMLElement} button @returns {ExampleGame} */
const gameOf = (button) => JSON.parse(button.dataset.game ?? "");

/**
 * @param {HTMLElement} figure @param {number} index The better play's board is the first.
 * @returns {(picture: Picture, glides: boolean) => void}
 */
function boardIn(figure, index) {
  const board = createBoard(find(".small-board", figure));
  return (picture, glides) => {
    const scene = pictureScene(picture, index ? "played" : "advice");
    board.show({ ...scene, trail: picture.steps, pace: glides ? STEP_MS : 0 });
    find(".remark", figure).textContent = picture.caption;
  };
}
