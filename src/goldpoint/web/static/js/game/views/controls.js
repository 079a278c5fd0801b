/** @import { Plan } from "../../wire.js" */
/** @import { State } from "../state.js" */
/** @import { Context, View } from "./view.js" */
import { find, onChange } from "../../dom.js";
import { promptOf } from "../prompt.js";
import { isCoached, isEntering, phaseOf } from "../state.js";

/** The status line and the buttons under it. @param {HTMLElement} root @param {Context} context @returns {View} */
export function controlsView(root, { dispatch, current }) {
  const [status, plan, why, primary, undo, hint] = ["#status", "#plan", "#why", "#primary", "#undo", "#hint"].map((id) =>
    find(id, root),
  );
  /** @type {HTMLFormElement} */
  const again = find("#again", root);

  primary.addEventListener("click", (event) => {
    const { next } = promptOf(current());
    // The second half of a double click would land on whatever the button became.
    if (!next || event.detail > 1) return;
    if (next === "again") again.submit();
    else dispatch(next === "back" ? { type: "study", study: null } : { type: next });
  });
  for (const [id, type] of /** @type {const} */ ([["#reveal", "reveal"], ["#play-on", "play on"]])) {
    find(id, root).addEventListener("click", () => dispatch({ type }));
  }
  why.addEventListener("click", () => {
    const seq = computersTurn(current())?.seq;
    if (seq !== undefined) dispatch({ type: "ask", seq, topic: "advice" });
  });
  undo.addEventListener("click", () => dispatch({ type: "undo" }));
  hint.addEventListener("click", () => mayHint(current()) && dispatch({ type: "hint" }));

  const say = onChange((/** @type {string} */ text, /** @type {string} */ tone) => {
    status.textContent = text;
    root.dataset.tone = tone;
  });
  const showPlan = onChange((/** @type {Plan | null} */ shown) => {
    plan.hidden = !shown;
    Object.assign(find("a", plan), { href: `/learn#${shown?.section}`, textContent: shown?.name });
    find("span", plan).textContent = shown?.text ?? "";
  });
  return (state) => {
    const { text, tone, label, next } = promptOf(state);
    say(text, tone);
    const isPlain = tone === "plain" && !state.preview;
    const isPlanning = isPlain && phaseOf(state) === "move" && !state.fork.length;
    showPlan(isPlanning && isCoached(state, state.game.turn) ? state.game.plan : null);
    why.hidden = !isPlain || !computersTurn(state);
    root.classList.toggle("paused", phaseOf(state) === "paused");
    find("#reveal", root).ariaDisabled = `${state.card?.kind !== "nudge"}`;
    primary.textContent = label;
    // Unlike `disabled`, this lets a button keep the keyboard's focus.
    primary.ariaDisabled = `${!next}`;
    undo.ariaDisabled = `${!isEntering(state) || !state.path.length}`;
    hint.ariaDisabled = `${!mayHint(state)}`;
  };
}

/** The computer's play, while it is the last thing that happened. @param {State} state */
function computersTurn(state) {
  const last = state.game.turns.at(-1);
  return phaseOf(state) === "roll" && last?.mover === state.game.computer && last.steps.length ? last : null;
}

/** @param {State} state */
const mayHint = (state) => isEntering(state) && phaseOf({ ...state, path: [] }) === "move";
