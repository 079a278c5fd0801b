// The steps of an unconfirmed turn, kept in the tab so that a reload does not undo them.

/** @import { GameView } from "../wire.js" */
/** @import { State } from "./state.js" */
import { enteredMoves } from "../entry/state.js";

const KEY = "goldpoint.draft";

/** @param {GameView} game @returns {[number, number][]} */
export function readDraft({ id, seq }) {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}")[`${id}/${seq}`] ?? [];
  } catch {
    return [];
  }
}

/** @param {State} state */
export function keepDraft({ game, entry }) {
  try {
    sessionStorage.setItem(
      KEY,
      JSON.stringify({ [`${game.id}/${game.seq}`]: enteredMoves(entry) }),
    );
  } catch {
    // Where storage is switched off, a reload starts the turn afresh with the same dice.
  }
}
