// The game page's one state object.

/** @import { Display } from "../coach/display.js" */
/** @import { Entry, Turn } from "../entry/state.js" */
/** @import { SettingsState } from "../settings/state.js" */
/** @import { CoachCard, Command, CommonRefusals, Danger, GamePage, GameView, Side } from "../wire.js" */
/** @import { Frame } from "./frames.js" */
import { NOTHING_SHOWN } from "../coach/display.js";
import {
  boardOf as enteredBoard,
  atRest as entryAtRest,
  newEntry,
  refused,
} from "../entry/state.js";
import { initialSettings } from "../settings/state.js";

/**
 * @typedef {object} Connection
 * @property {Command | null} command It has been given, and the game does not show it yet.
 * @property {number | null} acknowledged The revision that will show the last command sent.
 * @property {number} streams How many times the stream has had to be opened afresh.
 * @property {"full" | "partial" | "none"} attention Whether this tab may hold its stream open.
 * @property {Side[] | null} present Whose players have the match open, once that is known.
 * @property {boolean} isShutOut The game has been deleted, or closed to watchers.
 * @property {boolean} isLate The last news was only that the engine is down or slow.
 * @property {string | null} trouble Why the server's reply is late.
 */

/**
 * @typedef {object} BeforeRoll
 * @property {boolean} isDoubling A double is waiting to be confirmed.
 * @property {number[]} ownDice The faces of real dice, until they are sent.
 */

/**
 * @typedef {object} Coach
 * @property {CoachCard | null} card On the game as it stands.
 * @property {number} [browsed] The `seq` of the earlier choice that is being looked at.
 * @property {CoachCard | null} [pastCard] What was last said of an earlier choice.
 * @property {{seq: number, topic: string} | null} request The card that has been asked for.
 * @property {number} judged The `seq` of the last decision whose verdict has arrived.
 * @property {Record<string, Danger>} dangers By Position ID.
 * @property {string | null} debrief Empty if the game had gone past the goal when this page opened.
 * @property {string | null} takeaway What a finished game teaches.
 */

/**
 * @typedef {object} Playback
 * @property {Frame[]} frames What has happened and is still to be shown, the current one first.
 * @property {number} count How many frames have gone by.
 */

/**
 * @typedef {object} State
 * @property {GameView} game The latest from the server.
 * @property {Connection} connection
 * @property {BeforeRoll} beforeRoll
 * @property {Entry} entry
 * @property {Coach} coach
 * @property {Display} display
 * @property {Playback} playback
 * @property {SettingsState} settings
 */

/**
 * @param {GamePage} page
 * @param {[number, number][]} [moves] The steps entered before the page was reloaded.
 * @returns {State}
 */
export const initialState = ({ game, settings, refusals }, moves = []) => ({
  game,
  connection: {
    command: null,
    acknowledged: null,
    streams: 0,
    attention: "full",
    present: null,
    isShutOut: false,
    isLate: false,
    trouble: null,
  },
  beforeRoll: { isDoubling: false, ownDice: [] },
  entry: newEntry(turnOf(game, refusals), moves),
  coach: {
    card: null,
    request: null,
    judged: -1,
    dangers: {},
    takeaway: null,
    debrief: game.is_past_goal ? "" : null,
  },
  display: NOTHING_SHOWN,
  playback: { frames: [], count: 0 },
  settings: initialSettings(settings),
});

/** @param {GameView} game @param {CommonRefusals} refusals @returns {Turn} */
export const turnOf = ({ board, position, turn, dice, graph }, refusals) => ({
  board,
  position,
  mover: turn,
  dice,
  graph,
  refusals,
});

/**
 * Change some fields of one group of the state.
 * @template {"connection" | "beforeRoll" | "coach" | "playback"} Group
 * @param {State} state @param {Group} group @param {Partial<State[Group]>} changes
 * @returns {State}
 */
export const changed = (state, group, changes) => ({
  ...state,
  [group]: { ...state[group], ...changes },
});

/** Reopen the stream, to hear of the game as it stands. @param {State} state */
export const reopened = (state) =>
  changed(state, "connection", { streams: state.connection.streams + 1 });

/** Clear the hand, any refusal and a half-made double. @param {State} state @returns {State} */
export const atRest = (state) => ({
  ...changed(state, "beforeRoll", { isDoubling: false }),
  entry: entryAtRest(state.entry),
});

/** @param {State} state @param {string} text @returns {State} */
export const refuse = (state, text) => ({ ...atRest(state), entry: refused(state.entry, text) });

/** Give the board that is shown now. @param {State} state */
export const boardOf = ({ playback, entry }) => playback.frames[0]?.board ?? enteredBoard(entry);
