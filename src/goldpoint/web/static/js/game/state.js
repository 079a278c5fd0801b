// The game page's one state object, and what can be read from it.

/** @import { Board, CoachCard, Command, CommonRefusals, Danger, Edge, GamePage, GameView, Picture, Refusal, Settings, Side, Step } from "../wire.js" */
/** @import { Frame } from "./frames.js" */
import { afterSteps, opponent } from "../board/stacks.js";
import { nodeAfter, pathOf } from "./graph.js";

/**
 * @typedef {object} Study A play shown in place of the game.
 * @property {string} name
 * @property {Picture} picture
 * @property {number[]} [points] What a reason is about.
 * @property {number} [made] How many of its steps have been shown, while it plays out.
 */

/**
 * @typedef {object} State
 * @property {GameView} game The latest from the server.
 * @property {CommonRefusals} refusals
 * @property {Settings} settings
 * @property {Partial<Settings>} unsaved
 * @property {Frame[]} frames What has happened and is still to be shown, the current one first.
 * @property {Edge[]} path The steps entered this turn.
 * @property {Step[]} trail The steps of the last gesture.
 * @property {number | null} selected
 * @property {number | null} stuck The checker that has just been refused.
 * @property {Edge[][]} fork Ways to one point that hit differently, waiting for a choice.
 * @property {Refusal | null} refusal
 * @property {boolean} isDoubling A double is waiting to be confirmed.
 * @property {number} consulted The `seq` at which the computer chose not to double.
 * @property {number} cubeJudged Like `judged`, for choices with the cube.
 * @property {boolean} isSwapped The smaller die lies on the left.
 * @property {number | null} cursor Where the keyboard is, once it has been used.
 * @property {string | null} typed A play that the server is reading.
 * @property {number[]} entered The player's own dice, until they are sent.
 * @property {Command | null} outbox
 * @property {string | null} trouble Why the server's answer is late.
 * @property {boolean} isStale The server refused something, so the game must be fetched again.
 * @property {Record<string, Danger>} dangers By Position ID.
 * @property {string | null} question The path of the card that the learner has asked for.
 * @property {CoachCard | null} card
 * @property {Side | null} pausedFor Whose error the game is waiting on.
 * @property {number} judged The `seq` of the last turn whose verdict has arrived.
 * @property {{html: string, key: string}} moves
 * @property {string | null} debrief Empty if it was settled before this page was opened.
 * @property {Study | null} study
 * @property {Study | null} preview A study that lasts while it is pointed at.
 */

/**
 * @typedef {"paused" | "watching" | "studying" | "sending" | "judging" | "thinking" | "opening" | "roll" | "doubling" | "doubled" | "move" | "confirm" | "over"} Phase
 */

/**
 * @param {GamePage} page
 * @param {[number, number][]} [moves] The steps entered before the page was reloaded.
 * @returns {State}
 */
export function initialState({ game, settings, refusals }, moves = []) {
  return {
    game,
    refusals,
    settings,
    unsaved: {},
    frames: [],
    path: game.graph ? pathOf(game.graph, moves) : [],
    trail: [],
    selected: null,
    stuck: null,
    fork: [],
    refusal: null,
    isDoubling: false,
    consulted: -1,
    cubeJudged: -1,
    isSwapped: false,
    cursor: null,
    typed: null,
    entered: [],
    outbox: null,
    trouble: null,
    isStale: false,
    dangers: {},
    question: null,
    card: null,
    pausedFor: null,
    judged: -1,
    moves: { html: "", key: "" },
    debrief: game.is_goal_settled ? "" : null,
    study: null,
    preview: null,
  };
}

/** @param {State} state @returns {Phase} */
export function phaseOf(state) {
  const { game } = state;
  if (state.pausedFor && isCoached(state, state.pausedFor)) return "paused";
  if (state.study) return "studying";
  if (state.frames.length) return "watching";
  if (state.outbox) return "sending";
  if (game.phase === "over" || game.phase === "opening") return game.phase;
  // Nobody rolls before the verdict, which may offer another try.
  if (game.phase === "roll" && game.turns.length && turnToJudge(state) === game.turns.at(-1))
    return "judging";
  if (automaticCommand(state)) return "thinking";
  if (game.phase === "doubled") return game.phase;
  const node = nodeOf(state);
  if (!node) return state.isDoubling ? "doubling" : "roll";
  return node.edges.length ? "move" : "confirm";
}

/**
 * What the page sends without being told: the computer's turn, or what the settings make automatic.
 * @param {State} state @returns {Command["kind"] | null}
 */
export function automaticCommand({ game, settings, path, consulted }) {
  const isWanted = {
    closed_out: settings.skip_closed_out && !game.own_dice,
    forced: settings.auto_forced,
    bear_off: settings.auto_bear_off,
  };
  if (game.phase === "doubled") return opponent(game.turn) === game.computer ? "computer" : null;
  const needsEntering = game.own_dice && game.phase === "roll";
  // Its dice are entered only once it has had the chance to double.
  const isReady = !needsEntering || (mayDouble(game) && consulted !== game.seq);
  if (game.turn === game.computer && isReady) return "computer";
  if (!path.length && game.routines.some((routine) => isWanted[routine])) return "routine";
  return game.phase === "roll" && settings.auto_roll && !needsEntering && !mayDouble(game)
    ? "roll"
    : null;
}

/** @param {GameView} game */
export const mayDouble = ({ cube, phase }) => phase === "roll" && cube !== null && !cube.refusal;

const STEP_MS = { slow: 480, normal: 280, fast: 140, off: 0 };

/** Milliseconds for a checker's step. @param {State} state */
export const paceOf = ({ settings }) => STEP_MS[settings.speed];

/** The dice in play, as they lie from left to right. @param {State} state */
export const diceInOrder = ({ game, isSwapped }) =>
  isSwapped ? game.dice.toReversed() : game.dice;

/** Whether the next thing is for a person to roll, or to enter a roll. @param {State} state */
export const isRolling = (state) => ["opening", "roll"].includes(phaseOf(state));

/** Whether a person has dice to play or confirm. @param {State} state */
export const isEntering = (state) => ["move", "confirm"].includes(phaseOf(state));

/** @param {State} state */
export const nodeOf = ({ game, path }) => game.graph && nodeAfter(game.graph, path);

/** The game's board as it is shown now. @param {State} state @returns {Board} */
export const boardOf = ({ frames, game, path }) =>
  frames[0]?.board ?? afterSteps(game.board, game.turn, path);

/** Whose numbers the board shows. @param {State} state @returns {Side} */
export const viewerOf = ({ game, frames }) =>
  game.computer ? "white" : (frames[0]?.mover ?? game.turn);

/** @param {State} state @param {Side} side */
export function isCoached({ game, settings }, side) {
  return game.computer ? settings.coach && side !== game.computer : settings[`coach_${side}`];
}

/** The coached turn whose verdict is still to come. @param {State} state */
export function turnToJudge(state) {
  const turn = state.game.turns.findLast(({ mover }) => isCoached(state, mover));
  return turn && turn.seq > state.judged ? turn : null;
}

/** The coached choice with the cube whose verdict is still to come. @param {State} state */
export function cubeChoiceToJudge(state) {
  const { cube, computer } = state.game;
  // With two players, the verdict on a double would tell the other whether to take.
  if (!cube || (cube.is_offered && !computer)) return null;
  const judged = Math.max(state.cubeJudged, state.judged);
  return cube.choices.slice(-2).find(({ side, seq }) => isCoached(state, side) && seq > judged);
}

/** The Position ID whose danger is to be shown. @param {State} state */
export function exposedPosition(state) {
  const isPersonsTurn =
    isEntering(state) || (phaseOf(state) === "roll" && state.game.turn !== state.game.computer);
  if (!state.settings.danger || !isPersonsTurn) return null;
  return nodeOf(state)?.position ?? state.game.position;
}

/** @param {State} state @returns {Danger | undefined} */
export const dangerOf = (state) => state.dangers[exposedPosition(state) ?? ""];

/** @param {State} state @param {number} seq @param {string} topic */
export const cardPath = ({ game }, seq, topic) => `/app/games/${game.id}/turns/${seq}/${topic}`;

/** What the move list depends on. @param {State} state */
export function movesKey(state) {
  const { game, judged, cubeJudged } = state;
  const coached = [isCoached(state, "white"), isCoached(state, "black")];
  return `moves ${[game.turns.at(-1)?.seq, game.cube?.choices.length, judged, cubeJudged, coached]}`;
}
