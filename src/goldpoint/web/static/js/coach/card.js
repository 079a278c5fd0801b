// The coach's card, whose reasons and buttons show their pictures on the board.

/** @import { Context } from "../runtime/loop.js" */
/** @import { CoachCard } from "../wire.js" */
/** @import { Display, DisplayAction, ShownPlay } from "./display.js" */
import { createBoard } from "../board/board.js";
import { pictureScene } from "../board/scenes.js";
import { afterPaint, around, find, findAll } from "../runtime/dom.js";
import { cardPlay, playingOut } from "./display.js";
import { showOnHover } from "./hover.js";
import { pager } from "./paging.js";

/**
 * @param {HTMLElement} root @param {Context<{display: Display}, DisplayAction>} context
 * @returns {(card: CoachCard | null) => void}
 */
export function cardView(root, context) {
  const { dispatch, current } = context;
  const body = find(".advice", root);
  const showFirstPage = pager(root, body);
  /** @type {CoachCard | null} */
  let drawn = null;
  let isTurnedOver = false;

  /** @param {HTMLElement} element @returns {ShownPlay} */
  function playOf({ dataset }) {
    const play = cardPlay(/** @type {CoachCard} */ (drawn), dataset.picture ?? "");
    if (dataset.playsOut !== undefined) return playingOut(play);
    return dataset.points ? { ...play, points: dataset.points.split(" ").map(Number) } : play;
  }
  /** @param {HTMLElement} element */
  function isPinned(element) {
    const [{ pinned }, own] = [current().display, playOf(element)];
    return pinned?.picture === own.picture && `${pinned.points}` === `${own.points}`;
  }

  showOnHover(body, ".reason", context, playOf);
  body.addEventListener("click", (event) => {
    const shows = !around(event, ".term") && around(event, "[data-picture]");
    if (shows) dispatch({ type: "pin", play: isPinned(shows) ? null : playOf(shows) });
    if (around(event, "[data-turns-over]")) turnOver();
  });
  body.addEventListener("toggle", showOpened, { capture: true });

  /** Turn to or from the card's what-if, and show its board at once. */
  function turnOver() {
    const back = isTurnedOver ? null : find("template", body).innerHTML;
    draw(drawn, back);
    dispatch({ type: "pin", play: back ? playOf(find("[data-picture]", body)) : null });
  }

  /** @param {CoachCard | null} card @param {string | null} [back] */
  function draw(card, back = null) {
    const hadFocus = body.contains(document.activeElement);
    drawn = card;
    isTurnedOver = back !== null;
    body.innerHTML = back ?? card?.html ?? "";
    // The words come first: the thumbnail stays only if there is room to spare.
    root.classList.add("roomy");
    root.classList.toggle("roomy", root.scrollHeight <= root.clientHeight);
    showFirstPage();
    if (hadFocus) root.focus({ preventScroll: true });
    for (const thumbnail of findAll("[data-thumbnail]", body)) {
      const scene = pictureScene(playOf(thumbnail).picture, "advice");
      afterPaint(() => createBoard(thumbnail).show(scene));
    }
  }

  return (card) => {
    root.classList.toggle("advising", Boolean(card));
    if (card !== drawn) draw(card);
    for (const button of findAll("button[data-picture]", body)) {
      button.ariaPressed = `${isPinned(button)}`;
    }
  };
}

/** Scroll to a part that is unfolded. @param {Event} event */
function showOpened({ target }) {
  if (target instanceof HTMLDetailsElement && target.open)
    target.scrollIntoView({ block: "nearest" });
}
