// The loop of an interactive page: one state, one pure update, its effects, and views that draw it.

/** @import { Effect, RequestAction } from "./effects.js" */
import { createRunner } from "./effects.js";

/**
 * @template State, Action
 * @typedef {{dispatch: (action: Action) => void, current: () => State}} Context
 */

/**
 * @template State, Action
 * @param {State} state
 * @param {object} page
 * @param {(state: State, action: NoInfer<Action> | RequestAction) => State} page.update
 * @param {(state: State) => Effect<Action>[]} page.effectsOf
 * @param {(context: Context<State, Action>) => ((state: State) => void)[]} page.views
 */
export function start(state, { update, effectsOf, views }) {
  const drawn = views({ dispatch, current: () => state });
  const run = createRunner(dispatch);
  render();

  /** @param {Action | RequestAction} action */
  function dispatch(action) {
    state = update(state, action);
    render();
  }

  function render() {
    // Requests go first, so that the server works while the page draws.
    run(effectsOf(state));
    for (const view of drawn) view(state);
  }
}

/**
 * Make a view that gives `react` each state with the one before it.
 * @template State
 * @param {(before: State, after: State) => void} react
 * @returns {(state: State) => void}
 */
export function onTransition(react) {
  /** @type {State | null} */
  let last = null;
  return (state) => {
    react(last ?? state, state);
    last = state;
  };
}
