// The page of one exercise.

import { find, onChange } from "../runtime/dom.js";
import { start } from "../runtime/loop.js";
import { effectsOf } from "./effects.js";
import { initialState } from "./state.js";
import { update } from "./update.js";
import { views } from "./views.js";

const { page = "", following = "" } = find("#game").dataset;
const leave = onChange((/** @type {boolean} */ isFinished) => {
  if (isFinished) location.assign(following);
});

start(initialState(JSON.parse(page), `/app${location.pathname}${location.search}`), {
  update,
  effectsOf,
  views: (context) => [...views(context), ({ attempt }) => leave(attempt.isFinished)],
});

// The Back button would otherwise restore a page that has already been answered and left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
