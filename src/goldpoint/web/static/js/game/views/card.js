/** @import { Card } from "../../wire.js" */
/** @import { State } from "../state.js" */
/** @import { Context, View } from "./view.js" */
import { createBoard } from "../../board/board.js";
import { pictureScene } from "../../board/scenes.js";
import { SIDES } from "../../board/stacks.js";
import { around, find, findAll } from "../../dom.js";
import { hintPath, isCoached, turnToJudge } from "../state.js";

/** The coach's card. @param {HTMLElement} root @param {Context} context @returns {View} */
export function cardView(root, { dispatch, current }) {
  const [resting, body] = [find(".resting", root), find(".advice", root)];
  /** @type {Card | null} */
  let drawn = null;

  root.addEventListener("click", (event) => {
    const name = around(event, "[data-picture]")?.dataset.picture;
    const { card, study } = current();
    if (!name || !card) return;
    const picture = card.pictures[name];
    dispatch({ type: "study", study: study?.picture === picture ? null : { name, picture } });
  });

  return (state) => {
    const hasCoach = SIDES.some((side) => isCoached(state, side));
    const card = isCurrent(state, hasCoach) ? state.card : null;
    root.classList.toggle("advising", Boolean(card));
    resting.hidden = Boolean(card) || hasCoach;
    if (card !== drawn) {
      drawn = card;
      body.innerHTML = card?.html ?? "";
      root.scrollTop = 0;
      for (const thumbnail of findAll("[data-thumbnail]", body)) {
        const picture = card?.pictures[thumbnail.dataset.picture ?? ""];
        if (picture) createBoard(thumbnail).show(pictureScene(picture, "advice"));
      }
    }
    for (const button of findAll("button[data-picture]", body)) {
      button.ariaPressed = `${state.study?.picture === card?.pictures[button.dataset.picture ?? ""]}`;
    }
  };
}

/** A hint lasts until its turn is judged, and a verdict while the coach is on. @param {State} state @param {boolean} hasCoach */
function isCurrent(state, hasCoach) {
  const path = state.card?.path ?? "";
  return path.endsWith("/hint") ? path === hintPath(state) || Boolean(turnToJudge(state)) : hasCoach;
}
