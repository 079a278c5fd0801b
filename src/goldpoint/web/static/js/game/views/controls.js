/** @import { Plan } from "../../wire.js" */
/** @import { State } from "../state.js" */
/** @import { Action } from "../update.js" */
/** @import { Context, View } from "./view.js" */
import { isOnTheBar } from "../../entry/prompt.js";
import { around, find, onChange } from "../../runtime/dom.js";
import { say } from "../../runtime/language.js";
import { promptView } from "../../runtime/prompt.js";
import { mayAskForHint } from "../advice.js";
import { isEntering, isRolling, phaseOf } from "../phase.js";
import { promptOf } from "../prompt.js";
import { isCoached, isWatcher, isYours } from "../seats.js";
import { visibleCard } from "../verdicts.js";

/** Draw the status line and its buttons.
 * @param {HTMLElement} root @param {Context} context @returns {View} */
export function controlsView(root, { dispatch, current }) {
  const [plan, links, primary, picker] = ["#plan", "#last-play", "#primary", "#picker"].map((id) =>
    find(id, root),
  );
  const why = find('[data-action="why"]', root);
  /** @type {HTMLFormElement} */
  const again = find("#again", root);

  /** @type {Record<string, HTMLElement>} */
  const sides = { undo: find(".undoing", root) };
  for (const name of ["double", "no", "reveal", "play on", "hint"]) {
    sides[name] = find(`[data-action="${name}"]`, root);
  }

  const showPrompt = promptView(root, () => {
    const { next } = promptOf(current());
    if (next === "again") again.submit();
    else if (next === "back") dispatch({ type: "cancel" });
    else if (next) dispatch({ type: next });
  });
  root.addEventListener("click", (event) => {
    const { action, die } = around(event, "button:not([aria-disabled=true])")?.dataset ?? {};
    // Cancel and Pass appear where Double was, so a double click must not reach them.
    if (action === "no" && event.detail > 1) return;
    const seq = opponentsTurn(current())?.seq;
    if (die) dispatch({ type: "enter die", value: Number(die) });
    else if (action === "why" && seq !== undefined) dispatch({ type: "ask", seq });
    else if (action && action !== "why") dispatch(/** @type {Action} */ ({ type: action }));
  });

  const showPlan = onChange((/** @type {Plan | null} */ shown) => {
    plan.hidden = !shown;
    const href = `/learn/principles#plan-${shown?.id}`;
    Object.assign(find("a", plan), { href, textContent: shown?.name });
    find("span", plan).textContent = shown?.fact ?? "";
  });
  return (state) => {
    const prompt = promptOf(state);
    showPrompt(prompt);
    const isPlain = prompt.tone === "plain" && !state.display.hovered;
    const shownPlan = isPlain ? planOf(state) : null;
    showPlan(shownPlan);
    // A refusal here can only say to roll first, and these buttons are the way to.
    const mayPick = prompt.tone !== "trouble" && !state.display.hovered;
    picker.hidden = !mayPick || !state.game.own_dice || !isRolling(state);
    links.hidden = !isPlain || Boolean(shownPlan) || !picker.hidden || !opponentsTurn(state);
    const beside = sideButtons(state);
    for (const [name, element] of Object.entries(sides)) element.hidden = !beside.includes(name);
    sides.hint.hidden ||= !state.game.may_consult;
    primary.classList.toggle("wide", !state.game.may_consult && beside.length > 0);
    // It stays a button, since pressing it says why there can be no double.
    sides.double.classList.toggle("barred", Boolean(state.game.cube?.refusal));
    sides.reveal.textContent = state.coach.card?.advised
      ? say("game.button.details")
      : say("game.button.answer");
    sides.no.textContent = refusingLabel(state);
    why.hidden = !state.game.may_consult;
    primary.classList.toggle("alone", !beside.length);
    for (const [action, isEnabled] of Object.entries(enabledButtons(state))) {
      find(`[data-action="${action}"]`, root).ariaDisabled = `${!isEnabled}`;
    }
  };
}

/** @param {State} state */
function refusingLabel(state) {
  if (phaseOf(state) === "offered") return say("game.button.decline");
  return state.beforeRoll.isDoubling ? say("game.button.cancel") : say("game.button.pass");
}

/** @param {State} state */
function planOf(state) {
  const { game, entry } = state;
  const isFree = phaseOf(state) === "move" && !entry.hand.fork.length && !isOnTheBar(entry);
  const card = visibleCard(state);
  const agrees = !card?.has_reason || card.plan === game.plan?.id;
  return isFree && agrees && isCoached(state, game.turn) ? game.plan : null;
}

/** Find the opponent's play, if nothing has happened since. @param {State} state */
function opponentsTurn(state) {
  const { game, entry } = state;
  const last = game.turns.at(-1);
  const isUntouched = !entry.path.length && entry.hand.selected === null;
  const isFresh = ["roll", "move"].includes(phaseOf(state)) && isUntouched;
  return isFresh && last?.steps.length && !isYours(game, last.mover) ? last : null;
}

/** List the buttons beside the main one. @param {State} state */
function sideButtons(state) {
  const { game, beforeRoll } = state;
  // The way back has a long name, and nothing else can be done meanwhile.
  if (phaseOf(state) === "studying" || isWatcher(game)) return [];
  if (phaseOf(state) === "paused") return ["reveal", "play on"];
  if (["doubling", "doubled", "offered"].includes(phaseOf(state))) return ["no", "hint"];
  const isToRoll = game.phase === "roll" && isYours(game, game.turn) && !beforeRoll.ownDice.length;
  return [game.cube && isToRoll ? "double" : "undo", "hint"];
}

/** @param {State} state */
function enabledButtons(state) {
  const undoable = isEntering(state) ? state.entry.path : state.beforeRoll.ownDice;
  return {
    undo: undoable.length > 0,
    "undo all": undoable.length > 0,
    hint: mayAskForHint(state),
    double: phaseOf(state) === "roll",
    reveal: state.coach.card?.kind === "nudge",
  };
}
