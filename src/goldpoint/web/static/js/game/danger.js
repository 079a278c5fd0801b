// "Show danger": how many rolls would hit, after each step.

/** @import { Danger } from "../wire.js" */
/** @import { State } from "./state.js" */
import { nodeOf } from "../entry/state.js";
import { isYourTurn } from "./phase.js";

/** Give the Position ID whose danger to show. @param {State} state */
export function exposedPosition(state) {
  const { game, entry, settings } = state;
  if (!game.may_consult) return null;
  if (!settings.values.danger || game.phase === "opening" || !isYourTurn(state)) return null;
  return nodeOf(entry)?.position ?? game.position;
}

/** @param {State} state @returns {Danger | undefined} */
export const dangerOf = (state) => state.coach.dangers[exposedPosition(state) ?? ""];
