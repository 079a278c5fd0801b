/** @import { Context, View } from "./view.js" */
import { find, onChange } from "../../dom.js";
import { promptOf } from "../prompt.js";
import { isEntering, phaseOf } from "../state.js";

/** The status line and the buttons under it. @param {HTMLElement} root @param {Context} context @returns {View} */
export function controlsView(root, { dispatch, current }) {
  const [status, primary, undo, hint] = ["#status", "#primary", "#undo", "#hint"].map((id) =>
    find(id, root),
  );
  /** @type {HTMLFormElement} */
  const again = find("#again", root);

  primary.addEventListener("click", (event) => {
    const { next } = promptOf(current());
    // The second half of a double click would land on whatever the button became.
    if (!next || event.detail > 1) return;
    if (next === "again") again.submit();
    else dispatch(next === "back" ? { type: "study", study: null } : { type: next });
  });
  undo.addEventListener("click", () => dispatch({ type: "undo" }));
  hint.addEventListener("click", () => mayHint(current()) && dispatch({ type: "hint" }));

  const say = onChange((/** @type {string} */ text, /** @type {string} */ tone) => {
    status.textContent = text;
    status.dataset.tone = tone;
  });
  return (state) => {
    const { text, tone, label, next } = promptOf(state);
    say(text, tone);
    primary.textContent = label;
    // Unlike `disabled`, this lets a button keep the keyboard's focus.
    primary.ariaDisabled = `${!next}`;
    undo.ariaDisabled = `${!isEntering(state) || !state.path.length}`;
    hint.ariaDisabled = `${!mayHint(state)}`;
  };
}

/** @param {import("../state.js").State} state */
const mayHint = (state) => isEntering(state) && phaseOf({ ...state, path: [] }) === "move";
