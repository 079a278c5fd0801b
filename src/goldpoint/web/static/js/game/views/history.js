/** @import { Context, View } from "./view.js" */
import { around, findAll } from "../../runtime/dom.js";
import { browsedIndex } from "../history.js";

/** The buttons that step through the game. @param {HTMLElement} root @param {Context} context @returns {View} */
export function historyView(root, { dispatch }) {
  root.addEventListener("click", (event) => {
    const by = around(event, "button:not([aria-disabled=true])")?.dataset.by;
    if (by) dispatch(Number(by) ? { type: "browse", by: Number(by) } : { type: "replay" });
  });
  const [earlier, again, later] = findAll("button", root);
  return (state) => {
    const [index, count] = [browsedIndex(state), state.game.turns.length];
    root.classList.toggle("browsing", index < count);
    earlier.ariaDisabled = `${index === 0}`;
    again.ariaDisabled = `${count === 0}`;
    later.ariaDisabled = `${index === count}`;
  };
}
