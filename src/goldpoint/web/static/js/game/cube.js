// Doubling, which takes two presses of different buttons, and answering a double.

/** @import { Prompt } from "./prompt.js" */
/** @import { State } from "./state.js" */
import { opponent } from "../board/stacks.js";
import { atRest } from "./entry.js";
import { titled } from "./phrases.js";
import { phaseOf } from "./state.js";

/** @param {State} state @returns {State} */
export function offerDouble(state) {
  const { cube, turn, computer } = state.game;
  const phase = phaseOf(state);
  const isPersonsTurn = ["opening", "roll", "move", "confirm"].includes(phase) && turn !== computer;
  if (!cube || !isPersonsTurn) return state;
  const text =
    cube.refusal ??
    (phase === "roll" ? null : "You can double only before you roll, and not on the first turn.");
  return text
    ? { ...atRest(state), refusal: { text, marks: [] } }
    : { ...atRest(state), isDoubling: true };
}

/** @param {State} state @returns {[string, string, Prompt["next"]]} */
export function cubePrompt({ game, isDoubling }) {
  const value = game.cube?.value ?? 1;
  const [doubler, other] = [titled(game.turn), titled(opponent(game.turn))];
  if (isDoubling) {
    return [
      `Offer to play for ${2 * value}? If ${other} takes, only ${other} may double next.`,
      `Double to ${2 * value}`,
      "yes",
    ];
  }
  const who = game.computer ? "Take" : `${other}: take`;
  return [
    `${doubler} doubles. ${who}, and play on for ${2 * value}; or pass, and lose ${value}.`,
    "Take",
    "yes",
  ];
}
