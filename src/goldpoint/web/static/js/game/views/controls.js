/** @import { Plan } from "../../wire.js" */
/** @import { State } from "../state.js" */
/** @import { Action } from "../update.js" */
/** @import { Context, View } from "./view.js" */
import { BAR } from "../../board/stacks.js";
import { around, find, onChange } from "../../runtime/dom.js";
import { facesCubeChoice } from "../coaching.js";
import { promptOf } from "../prompt.js";
import { boardOf, isCoached, isEntering, isRolling, phaseOf } from "../state.js";

/** The status line and the buttons under it. @param {HTMLElement} root @param {Context} context @returns {View} */
export function controlsView(root, { dispatch, current }) {
  const [status, plan, links, primary, picker] = [
    "#status",
    "#plan",
    "#last-play",
    "#primary",
    "#picker",
  ].map((id) => find(id, root));
  /** @type {HTMLFormElement} */
  const again = find("#again", root);

  /** @type {Record<string, HTMLElement>} */
  const sides = { undo: find(".undoing", root) };
  for (const name of ["double", "no", "reveal", "play on", "hint"]) {
    sides[name] = find(`[data-action="${name}"]`, root);
  }

  primary.addEventListener("click", (event) => {
    const { next } = promptOf(current());
    // The second half of a double click would land on whatever the button became.
    if (!next || event.detail > 1) return;
    if (next === "again") again.submit();
    else dispatch(next === "back" ? { type: "study", study: null } : { type: next });
  });
  root.addEventListener("click", (event) => {
    const { action, die } = around(event, "button:not([aria-disabled=true])")?.dataset ?? {};
    // Cancel and Pass appear where Double was, so a double click must not reach them.
    if (action === "no" && event.detail > 1) return;
    const seq = computersTurn(current())?.seq;
    if (die) dispatch({ type: "enter die", value: Number(die) });
    else if (action === "why" && seq !== undefined) dispatch({ type: "ask", seq, topic: "advice" });
    else if (action) dispatch(/** @type {Action} */ ({ type: action }));
  });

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
    const isPlanning =
      isPlain &&
      phaseOf(state) === "move" &&
      !state.fork.length &&
      !boardOf(state)[state.game.turn][BAR];
    const shownPlan = isPlanning && isCoached(state, state.game.turn) ? state.game.plan : null;
    showPlan(shownPlan);
    // A refusal here can only say to roll first, and these buttons are the way to.
    const mayPick = tone !== "trouble" && !state.preview;
    picker.hidden = !mayPick || !state.game.own_dice || !isRolling(state);
    links.hidden = !isPlain || Boolean(shownPlan) || !picker.hidden || !computersTurn(state);
    const beside = sideButtons(state);
    for (const [name, element] of Object.entries(sides)) element.hidden = !beside.includes(name);
    sides.no.textContent = state.isDoubling ? "Cancel" : "Pass";
    primary.textContent = label;
    primary.classList.toggle("alone", !beside.length);
    // Unlike `disabled`, this lets a button keep the keyboard's focus.
    primary.ariaDisabled = `${!next}`;
    const mayUndo = isEntering(state) ? state.path.length > 0 : state.entered.length > 0;
    const enabled = {
      undo: mayUndo,
      "undo all": mayUndo,
      hint: mayHint(state) || facesCubeChoice(state),
      double: phaseOf(state) === "roll",
      reveal: state.card?.kind === "nudge",
    };
    for (const [action, isEnabled] of Object.entries(enabled)) {
      find(`[data-action="${action}"]`, root).ariaDisabled = `${!isEnabled}`;
    }
  };
}

/** The computer's play, while it is the last thing that happened. @param {State} state */
function computersTurn(state) {
  const last = state.game.turns.at(-1);
  const isFresh =
    ["roll", "move"].includes(phaseOf(state)) && !state.path.length && state.selected === null;
  return isFresh && last?.mover === state.game.computer && last.steps.length ? last : null;
}

/** @param {State} state */
const mayHint = (state) => isEntering(state) && phaseOf({ ...state, path: [] }) === "move";

/** The buttons to the left and right of the main one. @param {State} state */
function sideButtons(state) {
  const { cube, phase, turn, computer } = state.game;
  // The way back has a long name, and nothing else can be done meanwhile.
  if (phaseOf(state) === "studying") return [];
  if (phaseOf(state) === "paused") return ["reveal", "play on"];
  if (["doubling", "doubled"].includes(phaseOf(state))) return ["no", "hint"];
  return [
    cube && phase === "roll" && turn !== computer && !state.entered.length ? "double" : "undo",
    "hint",
  ];
}
