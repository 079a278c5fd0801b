/** @import { Context, View } from "./view.js" */
import { around, findAll, onChange } from "../../runtime/dom.js";
import { choicesOf } from "../choices.js";
import { browsedIndex, hashOf } from "../history.js";

/** Connect the buttons that step through the game, and keep the address up to date.
 * @param {HTMLElement} root @param {Context} context @returns {View} */
export function historyView(root, { dispatch }) {
  root.addEventListener("click", (event) => {
    const by = around(event, "button:not([aria-disabled=true])")?.dataset.by;
    if (by) dispatch(Number(by) ? { type: "browse", by: Number(by) } : { type: "replay" });
  });
  addEventListener("hashchange", () => dispatch({ type: "open", hash: location.hash }));
  const link = onChange((/** @type {string} */ hash) => {
    if (hash !== location.hash) history.replaceState(null, "", location.pathname + hash);
  });
  const [earlier, again, later] = findAll("button", root);
  return (state) => {
    const [choices, index, seq] = [choicesOf(state.game), browsedIndex(state), state.coach.browsed];
    const count = choices.length;
    // A game in play must come back from a reload as it stands.
    link(state.game.phase === "over" && seq !== undefined ? hashOf(seq) : "");
    root.classList.toggle("browsing", index < count);
    earlier.ariaDisabled = `${index === 0}`;
    again.ariaDisabled = `${!(choices[index] ?? state.game.turns.at(-1))?.dice.length}`;
    later.ariaDisabled = `${index === count}`;
  };
}
