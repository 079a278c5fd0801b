// What the board shows for a game's state.

/** @import { Arrows, Scene } from "../board/scenes.js" */
/** @import { ShownPlay } from "../coach/display.js" */
/** @import { State } from "./state.js" */
import { plainScene, throwOf } from "../board/scenes.js";
import { opponent } from "../board/stacks.js";
import { cardPlay, playScene, shownPlay } from "../coach/display.js";
import { entryScene } from "../entry/scene.js";
import { diceInOrder } from "../entry/state.js";
import { paceOf } from "../settings/state.js";
import { choiceAt, cubeAt } from "./choices.js";
import { dangerOf } from "./danger.js";
import { diceOf } from "./frames.js";
import { isRolling } from "./phase.js";
import { numberedSide } from "./seats.js";
import { boardOf } from "./state.js";
import { isPaused } from "./verdicts.js";

/** @param {State} state @returns {Scene} */
export function sceneOf(state) {
  const [play, pace] = [shownPlay(state.display) ?? pausedPlay(state), paceOf(state.settings)];
  const scene = play ? playScene(play, pace) : { ...liveScene(state), pace };
  return { ...scene, cube: cubeOf(state) };
}

/** In a pause, show the error, or the answer once asked for.
 * @param {State} state @returns {ShownPlay | null} */
function pausedPlay(state) {
  const { card } = state.coach;
  if (!card || !isPaused(state)) return null;
  const key = ["best", "other"].find((each) => each in card.pictures);
  return key ? cardPlay(card, key) : null;
}

/** Give the cube as it was at the choice shown. @param {State} state @returns {Scene["cube"]} */
function cubeOf({ game, display, coach, playback }) {
  const { cube, turn } = game;
  if (!cube) return null;
  const play = shownPlay(display);
  const past = play && choiceAt(game, play.turnSeq ?? coach.browsed ?? coach.card?.seq);
  if (past) return cubeAt(past);
  const offeredTo = cube.is_offered ? opponent(turn) : null;
  return playback.frames[0]?.cube ?? { value: cube.value, owner: cube.owner, offeredTo };
}

/** @param {State} state @returns {Scene} */
function liveScene(state) {
  const { game, entry, playback } = state;
  const viewer = numberedSide(state);
  if (playback.frames.length) {
    const { board, mover, thrown, trail } = playback.frames[0];
    return { ...plainScene(board, mover, viewer), thrown, trail };
  }
  return {
    ...entryScene(entry, viewer),
    ...(game.dice.length ? turnInProgress(state) : betweenTurns(state)),
    badges: dangerOf(state)?.blots ?? {},
  };
}

/** @param {State} state @returns {Partial<Scene>} */
function betweenTurns(state) {
  const { turns, viewer, own_dice, turn, phase } = state.game;
  const { ownDice } = state.beforeRoll;
  if (ownDice.length) {
    const thrown = throwOf(turn, ownDice);
    if (phase === "opening" && thrown.dice[1]) thrown.dice[1].colour = "black";
    return { thrown, arrows: trace(state) };
  }
  const mayRoll = isRolling(state) && !own_dice;
  const last = turns.at(-1);
  // Either friend may make the opening throw, so each is offered it on their own side.
  if (phase === "opening" && viewer) return { mayRoll, mover: viewer };
  if (!last || phase === "doubled" || last.mover === viewer) return { mayRoll };
  const { board, mover, steps, dice } = last;
  return {
    mayRoll,
    thrown: diceOf(state.game, turns.length - 1, mover, dice),
    arrows: { board, mover, steps, tone: "faint" },
  };
}

/** @param {State} state @returns {Partial<Scene>} */
function turnInProgress(state) {
  const { game, entry } = state;
  const thrown = diceOf(game, game.turns.length, game.turn, diceInOrder(entry), entry.path);
  return game.graph ? { thrown, arrows: hint(state) ?? trace(state) } : { thrown };
}

/** Mark the opponent's last play, until one of its checkers is hit.
 * @param {State} state @returns {Arrows | null} */
function trace({ game, entry }) {
  const last = game.turns.at(-1);
  if (!last || entry.path.some((step) => step.hit)) return null;
  return { board: last.board, mover: last.mover, steps: last.steps, tone: "trace" };
}

/** Draw the hint's steps still to make, until the learner goes another way.
 * @param {State} state @returns {Arrows | null} */
function hint(state) {
  const { game, entry } = state;
  const { card } = state.coach;
  const isOfThisRoll = card?.seq === game.seq || (card?.kind === "nudge" && game.is_retry);
  if (!card?.advised || !isOfThisRoll) return null;
  const steps = [...card.pictures[card.advised].steps];
  for (const made of entry.path) {
    const index = steps.findIndex((s) => s.origin === made.origin && s.target === made.target);
    if (index < 0) return null;
    steps.splice(index, 1);
  }
  return { board: boardOf(state), mover: game.turn, steps, tone: "advice" };
}
