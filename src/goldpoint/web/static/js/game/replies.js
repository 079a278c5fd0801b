// Taking in what the server says: that a command is stored, and the news on the page's stream.

/** @import { Attendance, Command, GameView, News } from "../wire.js" */
/** @import { State } from "./state.js" */
import { opponent } from "../board/stacks.js";
import { movesOf } from "../entry/graph.js";
import { nextTurn } from "../entry/state.js";
import { say } from "../runtime/language.js";
import { withoutHintRequest } from "./advice.js";
import { framesUpTo, offerFrames } from "./frames.js";
import { isCoached, isYours } from "./seats.js";
import { atRest, changed, refuse, turnOf } from "./state.js";
import { withVerdict, withoutSpentNudge } from "./verdicts.js";

/** @param {State} state @param {number} revision @returns {State} */
export const withAcknowledgement = (state, revision) =>
  withoutDoneCommand(changed(state, "connection", { acknowledged: revision }));

/** @param {State} state @param {News | Attendance} event @returns {State} */
export function withEvent(state, event) {
  if (event.kind === "attendance") return changed(state, "connection", { present: event.sides });
  const told = changed(withGame(state, event.game), "connection", { isLate: event.is_late });
  const after = withoutDoneCommand(told);
  return event.verdict ? withVerdict(after, event.verdict) : after;
}

/** @param {State} state @param {{message: string, isGone: boolean}} rejection @returns {State} */
export function withRejection(state, { message, isGone }) {
  const after = changed(refuse(state, message), "coach", { request: null });
  return changed(after, "connection", { command: null, acknowledged: null, isShutOut: isGone });
}

/** Drop a command once the game shows it or is past it. @param {State} state @returns {State} */
function withoutDoneCommand(state) {
  const { game, connection } = state;
  const { command, acknowledged } = connection;
  const isPast = command !== null && game.seq > command.seq;
  if (!isPast && (acknowledged === null || game.revision < acknowledged)) return state;
  // The opponent may have moved while a resignation was on its way, which made it stale.
  const isResent = isPast && command.kind === "resign" && !game.outcome;
  const next = isResent ? { ...command, seq: game.seq } : null;
  return changed(state, "connection", { command: next, acknowledged: null });
}

/** @param {State} state @param {GameView} view Without what the page has. @returns {State} */
function withGame(state, view) {
  if (view.seq < state.game.seq) return state;
  const turns = [...state.game.turns.slice(0, view.turns_omitted), ...view.turns];
  const rows = [...state.game.rows.slice(0, view.rows_omitted), ...view.rows];
  const game = { ...view, turns, turns_omitted: 0, rows, rows_omitted: 0 };
  // A pause, what is due and the grades can all change while the log does not.
  const after = game.seq === state.game.seq ? revised(state, game) : advancedTo(state, game);
  return withoutSpentNudge(after);
}

/** @param {State} state @param {GameView} game @returns {State} */
function revised(state, game) {
  const frames = [...state.playback.frames, ...offerFrames(state.game, game)];
  // A refusal holds only for as long as the same side is awaited.
  const before = game.friends?.awaited === state.game.friends?.awaited ? state : atRest(state);
  return changed({ ...before, game }, "playback", { frames });
}

/** @param {State} state @param {GameView} game @returns {State} */
function advancedTo(state, game) {
  const { entry, playback, connection } = state;
  const { coach } = withoutHintRequest(state);
  /** @type {State} */
  const after = {
    ...state,
    game,
    beforeRoll: { isDoubling: false, ownDice: [] },
    entry: nextTurn(entry, turnOf(game, entry.turn.refusals)),
    coach: { ...coach, card: isCardSpent(state, game) ? null : coach.card, dangers: {} },
  };
  if (isOvertaken(connection.command, game)) return refuse(after, say("game.overtaken"));
  return changed(after, "playback", { frames: [...playback.frames, ...framesUpTo(state, game)] });
}

/**
 * Tell whether another window has played for this page.
 * @param {Command | null} command @param {GameView} game
 */
function isOvertaken(command, game) {
  if (command?.kind !== "move") return false;
  const played = game.turns.find(({ seq }) => seq === command.seq);
  if (!played || `${movesOf(played.steps)}` !== `${command.moves}`) return true;
  if (isYours(game, opponent(played.mover))) return game.seq > command.seq + 1;
  return game.turns.some(({ seq, mover }) => seq > command.seq && isYours(game, mover));
}

/**
 * Tell whether to put away a card that was asked for. It goes with the next play, unless a verdict
 * is about to replace it.
 * @param {State} state @param {GameView} game
 */
function isCardSpent(state, game) {
  const { card } = state.coach;
  const hasMoved = state.connection.command?.kind === "move";
  if (card?.kind === "verdict") return false;
  const isCubeHint = card?.kind === "hint" && !state.game.graph;
  if (isCubeHint) return true;
  return hasMoved ? !isCoached(state, state.game.turn) : game.phase === "over";
}
