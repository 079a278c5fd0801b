// The loop that a game and an exercise share: one state, one update, and views that draw it.

/** @import { Effect } from "./effects.js" */
/** @import { State } from "./state.js" */
/** @import { Action } from "./update.js" */
/** @import { Prompt } from "./prompt.js" */
import { find } from "../runtime/dom.js";
import { createRunner } from "./runner.js";
import { phaseOf } from "./state.js";
import { announcerView } from "./views/announcer.js";
import { boardView } from "./views/board.js";
import { cardView } from "./views/card.js";
import { listenToKeys } from "./views/keyboard.js";
import { scoreView } from "./views/score.js";
import { settingsView } from "./views/settings.js";
import { soundView } from "./views/sound.js";
import { typingView } from "./views/typing.js";

/**
 * @template {State} S
 * @param {S} state
 * @param {object} page What this kind of page does its own way.
 * @param {(state: S, action: Action) => S} page.update
 * @param {(state: S) => Effect[]} page.wanted
 * @param {(state: S) => Prompt} page.promptOf
 * @param {(context: {dispatch: (action: Action) => void, current: () => S}) => ((state: S) => void)[]} page.views
 */
export function start(state, { update, wanted, promptOf, views }) {
  const root = find("#game");
  const score = document.getElementById("score");
  const context = { dispatch, current: () => state };
  const drawn = [
    settingsView(document.body, context),
    boardView(find("#board"), context),
    cardView(find("#card"), context),
    typingView(find("#typing"), context),
    announcerView(find("#announcer"), promptOf),
    soundView(),
    ...(score ? [scoreView(score)] : []),
    ...views(context),
  ];
  const run = createRunner(dispatch);
  listenToKeys(find("#board"), context);
  render();

  /** @param {Action} action */
  function dispatch(action) {
    state = update(state, action);
    render();
  }

  function render() {
    // Requests go first, so that the server works while the page draws.
    run(wanted(state));
    root.dataset.phase = phaseOf(state);
    for (const view of drawn) view(state);
  }
}
