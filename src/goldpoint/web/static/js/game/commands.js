// What a person tells the server to do.

/** @import { Command } from "../wire.js" */
/** @import { State } from "./state.js" */
import { NOTHING_SHOWN } from "../coach/display.js";
import { enteredMoves } from "../entry/state.js";
import { say } from "../runtime/language.js";
import { reveal, withoutHintRequest } from "./advice.js";
import { inThePresent } from "./choices.js";
import { isRolling, isYourTurn, phaseOf } from "./phase.js";
import { atRest, changed, refuse } from "./state.js";
import { isPaused } from "./verdicts.js";

/** @param {State} state @returns {State} */
export function roll(state) {
  const { seq, own_dice } = state.game;
  const [first, second] = state.beforeRoll.ownDice;
  if (!isRolling(state) || (own_dice && !second)) return state;
  return send(state, { kind: "roll", seq, dice: own_dice ? [first, second] : null });
}

/** A third die starts the roll afresh. @param {State} state @param {number} value @returns {State} */
export function enterDie(state, value) {
  if (!state.game.own_dice || !isRolling(state)) return state;
  const { ownDice } = state.beforeRoll;
  const kept = ownDice.length < 2 ? ownDice : [];
  return changed(atRest(state), "beforeRoll", { ownDice: [...kept, value] });
}

/** @param {State} state @returns {State} */
export function confirmMove(state) {
  if (phaseOf(state) !== "confirm") return state;
  return send(state, { kind: "move", seq: state.game.seq, moves: enteredMoves(state.entry) });
}

/** Propose a double. It takes a second press, on another button.
 * @param {State} state @returns {State} */
export function offerDouble(state) {
  const { cube } = state.game;
  if (!cube || !isYourTurn(state)) return state;
  if (cube.refusal) return refuse(state, cube.refusal);
  if (phaseOf(state) !== "roll") return refuse(state, say("game.double_before_rolling"));
  return changed(atRest(state), "beforeRoll", { isDoubling: true });
}

/** Confirm one's own double, or take the other side's, or accept a resignation. @param {State} state @returns {State} */
export function agree(state) {
  const { seq } = state.game;
  if (phaseOf(state) === "offered") return answerOffer(state, "accept");
  if (phaseOf(state) === "doubling") return send(state, { kind: "double", seq });
  return phaseOf(state) === "doubled" ? send(state, { kind: "take", seq }) : state;
}

/** Cancel one's own double, or pass the other side's, or decline a resignation. @param {State} state @returns {State} */
export function decline(state) {
  if (phaseOf(state) === "offered") return answerOffer(state, "decline");
  if (phaseOf(state) === "doubled") return send(state, { kind: "pass", seq: state.game.seq });
  return changed(state, "beforeRoll", { isDoubling: false });
}

/** @param {State} state @param {"accept" | "decline"} kind @returns {State} */
function answerOffer(state, kind) {
  const { seq, friends } = state.game;
  return friends?.offer ? send(state, { kind, seq, level: friends.offer.level }) : state;
}

/** @param {State} state @returns {State} */
export function retry(state) {
  if (!isPaused(state)) return state;
  return send({ ...state, display: NOTHING_SHOWN }, { kind: "retry", seq: state.game.seq });
}

/**
 * Keep the error, and ask what was better. If the card has shown that, put it away.
 * @param {State} state @returns {State}
 */
export function playOn(state) {
  if (!isPaused(state)) return state;
  const told = state.coach.card?.advised ? changed(state, "coach", { card: null }) : reveal(state);
  return send({ ...told, display: NOTHING_SHOWN }, { kind: "play_on", seq: state.game.seq });
}

/** @param {State} state @param {number | null} level @returns {State} */
export const resign = (state, level) =>
  send(inThePresent(state), { kind: "resign", seq: state.game.seq, level });

/** @param {State} state @param {Command} command @returns {State} */
const send = (state, command) =>
  changed(withoutHintRequest(atRest(state)), "connection", { command, acknowledged: null });
