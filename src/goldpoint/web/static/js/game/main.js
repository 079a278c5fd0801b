// The game page.

/** @import { GamePage } from "../wire.js" */
import { find } from "../runtime/dom.js";
import { start } from "./app.js";
import { keepDraft, readDraft } from "./draft.js";
import { wanted } from "./effects.js";
import { openedAt } from "./history.js";
import { promptOf } from "./prompt.js";
import { initialState } from "./state.js";
import { update } from "./update.js";
import { controlsView } from "./views/controls.js";
import { dangerView } from "./views/danger.js";
import { debriefView } from "./views/debrief.js";
import { historyView } from "./views/history.js";
import { movesView } from "./views/moves.js";
import { resignView } from "./views/resign.js";
import { resultView } from "./views/result.js";
import { tabsView } from "./views/tabs.js";

/** @type {GamePage} */
const page = JSON.parse(find("#game").dataset.page ?? "");

start(openedAt(initialState(page, readDraft(page.game)), location.hash), {
  update,
  wanted,
  promptOf,
  views: (context) => [
    controlsView(find("#controls"), context),
    movesView(find("#moves"), context),
    historyView(find("#history"), context),
    tabsView(find("#panels")),
    dangerView(find("#danger")),
    resultView(find("#result")),
    resignView(find("#resign"), context),
    debriefView(find("#debrief")),
    keepDraft,
  ],
});
