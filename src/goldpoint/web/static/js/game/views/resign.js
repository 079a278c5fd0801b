/** @import { Context, View } from "./view.js" */
import { ask } from "../../api.js";
import { find } from "../../dom.js";

/** Resigning, after being told what it costs. @param {HTMLElement} root @param {Context} context @returns {View} */
export function resignView(root, { dispatch, current }) {
  /** @type {HTMLButtonElement[]} */
  const [opener, confirm] = [find(".opener", root), find(".confirm", root)];
  const offer = find(".offer", root);

  opener.addEventListener("click", async () => {
    offer.textContent = "Counting the cost…";
    confirm.disabled = true;
    try {
      offer.innerHTML = (await ask(`/app/games/${current().game.id}/resignation`)).html;
      confirm.disabled = false;
    } catch (error) {
      offer.textContent = /** @type {Error} */ (error).message;
    }
  });
  confirm.addEventListener("click", () => {
    const level = Number(offer.querySelector(":checked")?.getAttribute("value")) || null;
    dispatch({ type: "resign", level });
  });
  return ({ game }) => {
    opener.disabled = game.phase === "over";
  };
}
