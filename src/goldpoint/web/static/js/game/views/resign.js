/** @import { Context, View } from "./view.js" */
import { find } from "../../runtime/dom.js";
import { say } from "../../runtime/language.js";
import { ask } from "../../runtime/requests.js";
import { gamePath } from "../effects.js";
import { awaitsOpponent } from "../phase.js";
import { isYours } from "../seats.js";
import { isPaused } from "../verdicts.js";

/** Offer to resign, saying what it costs.
 * @param {HTMLElement} root @param {Context} context @returns {View} */
export function resignView(root, { dispatch, current }) {
  /** @type {HTMLButtonElement[]} */
  const [opener, confirm] = [find(".opener", root), find(".confirm", root)];
  const offer = find(".offer", root);

  opener.addEventListener("click", async () => {
    const { game } = current();
    const mustWait = game.friends && (awaitsOpponent(game) || game.friends.offer);
    offer.textContent = mustWait
      ? say("game.friends.resign_on_your_turn")
      : say("game.counting_the_cost");
    confirm.disabled = true;
    if (mustWait) return;
    try {
      offer.innerHTML = (await ask(`${gamePath(current())}/resignation`)).html;
      confirm.disabled = false;
    } catch (error) {
      offer.textContent = /** @type {Error} */ (error).message;
    }
  });
  confirm.addEventListener("click", () => {
    const level = Number(offer.querySelector(":checked")?.getAttribute("value")) || null;
    dispatch({ type: "resign", level });
  });
  return (state) => {
    // While the game waits on one of two players, it is already the other's turn to resign.
    const isUnclear = isPaused(state) && isYours(state.game, state.game.turn);
    opener.disabled = state.game.phase === "over" || isUnclear;
  };
}
