// The game page.

/** @import { GamePage } from "../wire.js" */
/** @import { Context, View } from "./views/view.js" */
import { typingView } from "../entry/typing.js";
import { find } from "../runtime/dom.js";
import { listenToKeys } from "../runtime/keys.js";
import { start } from "../runtime/loop.js";
import { watchAttention } from "../runtime/stream.js";
import { settingsView } from "../settings/view.js";
import { keepDraft, readDraft } from "./draft.js";
import { effectsOf } from "./effects.js";
import { openedAt } from "./history.js";
import { phaseOf } from "./phase.js";
import { actionOfKey, actionsOfText } from "./shortcuts.js";
import { initialState } from "./state.js";
import { update } from "./update.js";
import { coachView } from "./views/coach.js";
import { controlsView } from "./views/controls.js";
import { dangerView } from "./views/danger.js";
import { debriefView } from "./views/debrief.js";
import { historyView } from "./views/history.js";
import { movesView } from "./views/moves.js";
import { positionView } from "./views/position.js";
import { resignView } from "./views/resign.js";
import { resultView } from "./views/result.js";
import { soundView, speechView } from "./views/sound.js";
import { tabsView } from "./views/tabs.js";

const root = find("#game");
/** @type {GamePage} */
const page = JSON.parse(root.dataset.page ?? "");
const friendly = page.game.friends && (await import("./views/friends.js"));

start(openedAt(initialState(page, readDraft(page.game)), location.hash), {
  update,
  effectsOf,
  views,
});

/** @param {Context} context @returns {View[]} */
function views(context) {
  const { dispatch, current } = context;
  watchAttention((attention) => dispatch({ type: "attention", attention }));
  addEventListener("online", () => dispatch({ type: "reopen" }));
  const settings = settingsView(document.body, dispatch);
  const typing = typingView(find("#typing"), (text) => actionsOfText(current(), text), dispatch);
  listenToKeys(
    find("#board"),
    (key, isShifted) => actionOfKey(current(), key, isShifted),
    dispatch,
  );
  return [
    (state) => (root.dataset.phase = phaseOf(state)),
    (state) => settings(state.settings.values),
    positionView(find("#board"), find("#score"), context),
    coachView(find("#card"), context),
    (state) => typing(state.entry),
    speechView(),
    soundView(),
    controlsView(find("#controls"), context),
    movesView(find("#moves"), context),
    historyView(find("#history"), context),
    tabsView(find("#panels")),
    dangerView(find("#danger")),
    resultView(find("#result")),
    resignView(find("#resign"), context),
    debriefView(find("#debrief")),
    keepDraft,
    ...(friendly && page.game.friends ? friendly.friendsViews(page.game.friends) : []),
  ];
}
