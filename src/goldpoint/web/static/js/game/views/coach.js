/** @import { Context, View } from "./view.js" */
import { cardView } from "../../coach/card.js";
import { shownPlay } from "../../coach/display.js";
import { around } from "../../runtime/dom.js";
import { hasCoach } from "../seats.js";
import { visibleCard } from "../verdicts.js";

/** Draw the coach's card, which can ask for another.
 * @param {HTMLElement} root @param {Context} context @returns {View} */
export function coachView(root, context) {
  const show = cardView(root, context);
  root.addEventListener("click", (event) => {
    const topic = around(event, "[data-ask]")?.dataset.ask;
    const card = visibleCard(context.current());
    if (topic && card) context.dispatch({ type: "ask", seq: card.seq, topic });
  });
  return (state) => {
    root.classList.toggle("coached", hasCoach(state));
    root.classList.toggle("ended", state.game.phase === "over" && !state.playback.frames.length);
    root.classList.toggle("begun", state.game.turns.length > 1);
    root.classList.toggle("past-goal", state.game.is_past_goal);
    root.classList.toggle("under-way", state.game.turns.length > 2);
    const [card, { browsed }] = [visibleCard(state), state.coach];
    root.ariaBusy = `${browsed !== undefined && card !== null && card.seq !== browsed}`;
    const isPast = card !== null && state.game.turns.some(({ seq }) => seq > card.seq);
    root.classList.toggle("moved-on", isPast && !shownPlay(state.display));
    show(card);
  };
}
