// Every change to the game page's state, as a pure function.

/** @import { DisplayAction } from "../coach/display.js" */
/** @import { EntryAction } from "../entry/update.js" */
/** @import { RequestAction } from "../runtime/effects.js" */
/** @import { SettingsAction } from "../settings/state.js" */
/** @import { Attendance, CoachCard, Danger, News } from "../wire.js" */
/** @import { State } from "./state.js" */
import { updateDisplay } from "../coach/display.js";
import { updateEntry } from "../entry/update.js";
import { say } from "../runtime/language.js";
import { updateSettings } from "../settings/state.js";
import { askCoach, askForHint, reveal, withAdvice } from "./advice.js";
import { besideItsBoard } from "./choices.js";
import * as commands from "./commands.js";
import { backToTheGame, browse, lookAt, openedAt, replay } from "./history.js";
import { isRolling, isYourTurn } from "./phase.js";
import { withAcknowledgement, withEvent, withRejection } from "./replies.js";
import { atRest, changed, refuse, reopened } from "./state.js";
import { affectsVerdicts, isPaused } from "./verdicts.js";

/**
 * @typedef {EntryAction | DisplayAction | SettingsAction | RequestAction
 *   | {type: "roll" | "confirm" | "double" | "yes" | "no" | "retry" | "play on"}
 *   | {type: "enter die", value: number}
 *   | {type: "resign", level: number | null}
 *   | {type: "hint" | "reveal"}
 *   | {type: "ask", seq: number, topic?: string}
 *   | {type: "cancel" | "replay" | "next frame"}
 *   | {type: "browse", by: number}
 *   | {type: "look at", seq: number}
 *   | {type: "open", hash: string}
 *   | {type: "reopen"}
 *   | {type: "attention", attention: State["connection"]["attention"]}
 *   | {type: "acknowledged", revision: number}
 *   | {type: "event", event: News | Attendance}
 *   | {type: "advice", card: CoachCard}
 *   | {type: "danger", position: string, danger: Danger}
 *   | {type: "debrief" | "takeaway", html: string}} Action
 */

/** @param {State} state @param {Action} action @returns {State} */
export function update(state, action) {
  switch (action.type) {
    case "roll":
      return commands.roll(state);
    case "enter die":
      return commands.enterDie(state, action.value);
    case "confirm":
      return commands.confirmMove(state);
    case "double":
      return commands.offerDouble(state);
    case "yes":
      return commands.agree(state);
    case "no":
      return commands.decline(state);
    case "retry":
      return commands.retry(state);
    case "play on":
      return commands.playOn(state);
    case "resign":
      return commands.resign(state, action.level);

    case "hint":
      return askForHint(state);
    case "reveal":
      return reveal(state);
    case "ask":
      return askCoach(state, action.seq, action.topic);
    case "advice":
      return withAdvice(state, action.card);
    case "danger": {
      const dangers = { ...state.coach.dangers, [action.position]: action.danger };
      return changed(state, "coach", { dangers });
    }
    case "debrief":
    case "takeaway":
      return changed(state, "coach", { [action.type]: action.html });

    case "cancel":
      return backToTheGame(atRest(state));
    case "browse":
      return browse(state, action.by);
    case "look at":
      return lookAt(state, action.seq);
    case "open":
      return openedAt(state, action.hash);
    case "replay":
      return replay(state);
    case "next frame": {
      const { frames, count } = state.playback;
      return { ...state, playback: { frames: frames.slice(1), count: count + 1 } };
    }
    case "pin":
    case "hover":
    case "next step":
      return withDisplay(state, action);

    case "set":
    case "saved":
      return withSettings(state, action);

    case "acknowledged":
      return withAcknowledgement(state, action.revision);
    case "event":
      return withEvent(state, action.event);
    case "attention":
      return changed(state, "connection", { attention: action.attention });
    case "reopen":
      return reopened(state);
    case "rejected":
      return withRejection(state, action);
    case "trouble":
      return changed(state, "connection", { trouble: action.message });
    case "answered":
      return changed(state, "connection", { trouble: null });

    default:
      return withEntry(state, action);
  }
}

/** Pass an action to the entry, unless the game has a use for it.
 * @param {State} state @param {EntryAction} action @returns {State} */
function withEntry(state, action) {
  const { type } = action;
  const isLookingAway = state.display.pinned || state.playback.frames.length;
  if (type === "tap" && isLookingAway) return backToTheGame(state);
  if (type === "type" && isPaused(state)) return refuse(state, whatToTypeInAPause());
  if ((type === "undo" || type === "undo all") && isRolling(state))
    return changed(state, "beforeRoll", { ownDice: [] });
  // A play that is typed in place of the opponent's dice is told to roll first, too.
  const mayMove = isYourTurn(state) || (type === "type" && isRolling(state));
  const isOneTap = state.settings.values.one_tap;
  return { ...state, entry: updateEntry(state.entry, action, { mayMove, isOneTap }) };
}

/** @param {State} state @param {DisplayAction} action @returns {State} */
function withDisplay(state, action) {
  const after = { ...state, display: updateDisplay(state.display, action) };
  if (action.type === "pin") return besideItsBoard(atRest(after));
  // The last steps must not be made again when the pointer leaves.
  return action.type === "hover" ? { ...after, entry: { ...after.entry, trail: [] } } : after;
}

/** @param {State} state @param {SettingsAction} action @returns {State} */
function withSettings(state, action) {
  const after = { ...state, settings: updateSettings(state.settings, action) };
  return action.type === "saved" && affectsVerdicts(action.changes) ? reopened(after) : after;
}

const whatToTypeInAPause = () =>
  say("game.typed_in_a_pause", {
    again: say("typed.again"),
    answer: say("typed.answer"),
    done: say("typed.done"),
  });
