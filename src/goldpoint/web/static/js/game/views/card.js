/** @import { CoachCard } from "../../wire.js" */
/** @import { Study } from "../state.js" */
/** @import { Context, View } from "./view.js" */
import { createBoard } from "../../board/board.js";
import { pictureScene } from "../../board/scenes.js";
import { SIDES } from "../../board/stacks.js";
import { afterPaint, around, find, findAll } from "../../runtime/dom.js";
import { isCoached } from "../state.js";
import { pager } from "./paging.js";
import { previewOnHover } from "./view.js";

/** The coach's card. @param {HTMLElement} root @param {Context} context @returns {View} */
export function cardView(root, context) {
  const { dispatch, current } = context;
  const body = find(".advice", root);
  const showFirstPage = pager(root, body);
  /** @type {CoachCard | null} */
  let drawn = null;

  /** @param {HTMLElement} element @returns {Study} */
  function studyOf({ dataset }) {
    const name = dataset.picture ?? "";
    const study = { name, picture: /** @type {CoachCard} */ (drawn).pictures[name] };
    if (dataset.playsOut !== undefined) return { ...study, made: 0 };
    return dataset.points ? { ...study, points: dataset.points.split(" ").map(Number) } : study;
  }
  /** @param {HTMLElement} element */
  function isShown(element) {
    const [shown, own] = [current().study, studyOf(element)];
    return shown?.picture === own.picture && `${shown.points}` === `${own.points}`;
  }

  previewOnHover(body, ".reason", context, studyOf);
  body.addEventListener("click", (event) => {
    const topic = around(event, "[data-ask]")?.dataset.ask;
    const shows = around(event, "[data-picture]");
    if (topic && drawn) dispatch({ type: "ask", seq: drawn.seq, topic });
    else if (shows) dispatch({ type: "study", study: isShown(shows) ? null : studyOf(shows) });
  });
  // A reason is no button element, so that its text can be selected.
  body.addEventListener("keydown", (event) => {
    const reason = around(event, ".reason");
    if (!reason || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    reason.click();
  });

  /** @param {CoachCard | null} card */
  function draw(card) {
    const hadFocus = body.contains(document.activeElement);
    drawn = card;
    body.innerHTML = card?.html ?? "";
    // The words come first: the thumbnail stays only if there is room to spare.
    root.classList.add("roomy");
    root.classList.toggle("roomy", root.scrollHeight <= root.clientHeight);
    showFirstPage();
    if (hadFocus) root.focus({ preventScroll: true });
    for (const thumbnail of findAll("[data-thumbnail]", body)) {
      const scene = pictureScene(studyOf(thumbnail).picture, "advice");
      afterPaint(() => createBoard(thumbnail).show(scene));
    }
  }

  return (state) => {
    const hasCoach = SIDES.some((side) => isCoached(state, side));
    const isUnasked = ["verdict", "nudge"].includes(state.card?.kind ?? "");
    const card = isUnasked && state.card && !isCoached(state, state.card.side) ? null : state.card;
    root.classList.toggle("advising", Boolean(card));
    root.classList.toggle("coached", hasCoach);
    root.classList.toggle("ended", state.game.phase === "over");
    if (card !== drawn) draw(card);
    for (const button of findAll("[data-picture]:not([data-thumbnail])", body)) {
      button.ariaPressed = `${isShown(button)}`;
    }
  };
}
