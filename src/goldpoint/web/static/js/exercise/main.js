// This script starts the page of one exercise.

import { find, onChange } from "../runtime/dom.js";
import { start } from "../runtime/loop.js";
import { effectsOf } from "./effects.js";
import { keepingView, readKept } from "./keeping.js";
import { initialState } from "./state.js";
import { update } from "./update.js";
import { views } from "./views.js";

const { page = "", following = "" } = find("#game").dataset;
const leave = onChange((/** @type {boolean} */ isFinished) => {
  if (isFinished) location.assign(following);
});
const given = JSON.parse(page);
const answerPath = `/app${location.pathname}${location.search}`;

start(initialState(given, answerPath, readKept(given.exercise)), {
  update,
  effectsOf,
  views: (context) => [
    ...views(context),
    keepingView(),
    ({ attempt }) => leave(attempt.isFinished),
  ],
});
