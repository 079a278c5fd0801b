// The game page: one state, one update, and views that draw it.

/** @import { GamePage } from "../wire.js" */
/** @import { Action } from "./update.js" */
import { find } from "../dom.js";
import { keepDraft, readDraft } from "./draft.js";
import { wanted } from "./effects.js";
import { createRunner } from "./runner.js";
import { initialState, phaseOf } from "./state.js";
import { update } from "./update.js";
import { announcerView } from "./views/announcer.js";
import { boardView } from "./views/board.js";
import { cardView } from "./views/card.js";
import { controlsView } from "./views/controls.js";
import { dangerView } from "./views/danger.js";
import { historyView } from "./views/history.js";
import { listenToKeys } from "./views/keyboard.js";
import { movesView } from "./views/moves.js";
import { resignView } from "./views/resign.js";
import { resultView } from "./views/result.js";
import { scoreView } from "./views/score.js";
import { settingsView } from "./views/settings.js";
import { soundView } from "./views/sound.js";
import { tabsView } from "./views/tabs.js";
import { typingView } from "./views/typing.js";

const root = find("#game");
/** @type {GamePage} */
const page = JSON.parse(root.dataset.page ?? "");
let state = initialState(page, readDraft(page.game));

const context = { dispatch, current: () => state };
const views = [
  boardView(find("#board"), context),
  scoreView(find("#score")),
  controlsView(find("#controls"), context),
  cardView(find("#card"), context),
  movesView(find("#moves"), context),
  tabsView(find("#panels")),
  dangerView(find("#danger")),
  settingsView(document.body, context),
  resultView(find("#result")),
  resignView(find("#resign"), context),
  historyView(find("#history"), context),
  typingView(find("#typing"), context),
  announcerView(find("#announcer")),
  soundView(),
  keepDraft,
];
listenToKeys(find("#board"), context);
const run = createRunner(dispatch);
render();

/** @param {Action} action */
function dispatch(action) {
  state = update(state, action);
  render();
}

function render() {
  root.dataset.phase = phaseOf(state);
  root.dataset.seq = `${state.game.seq}`;
  for (const view of views) view(state);
  run(wanted(state));
}
