/** @import { Context, View } from "./view.js" */
import { SIDES } from "../../board/stacks.js";
import { cardView } from "../../coach/card.js";
import { around } from "../../runtime/dom.js";
import { browsedSeq } from "../choices.js";
import { isCoached } from "../seats.js";
import { visibleCard } from "../verdicts.js";

/** The coach's panel, whose card can ask for another. @param {HTMLElement} root @param {Context} context @returns {View} */
export function coachView(root, context) {
  const show = cardView(root, context);
  root.addEventListener("click", (event) => {
    const topic = around(event, "[data-ask]")?.dataset.ask;
    const { card } = context.current().coach;
    if (topic && card) context.dispatch({ type: "ask", seq: card.seq, topic });
  });
  return (state) => {
    const hasCoach = SIDES.some((side) => isCoached(state, side));
    root.classList.toggle("coached", hasCoach);
    root.classList.toggle("ended", state.game.phase === "over" && !state.playback.frames.length);
    const [seq, { card, request }] = [browsedSeq(state), state.coach];
    root.ariaBusy = `${request !== null && request.seq === seq && card?.seq !== seq}`;
    show(visibleCard(state));
  };
}
