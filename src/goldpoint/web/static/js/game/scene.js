// What the board shows for a state.

/** @import { Step } from "../wire.js" */
/** @import { Arrows, Scene } from "../board/scenes.js" */
/** @import { State, Study } from "./state.js" */
import { pictureScene, plainScene, throwOf } from "../board/scenes.js";
import { afterSteps, opponent } from "../board/stacks.js";
import { cursorOf } from "./cursor.js";
import { diceOf } from "./frames.js";
import { origins, targets } from "./graph.js";
import {
  boardOf,
  dangerOf,
  diceInOrder,
  isRolling,
  nodeOf,
  paceOf,
  phaseOf,
  viewerOf,
} from "./state.js";

/** @param {State} state @returns {Scene} */
export const sceneOf = (state) => ({ ...checkersScene(state), cube: cubeOf(state) });

/** An earlier turn is shown with the cube as it stood then. @param {State} state @returns {Scene["cube"]} */
function cubeOf({ game: { cube, turn, turns }, study, preview, card }) {
  const shown = preview ?? study;
  const past =
    shown &&
    (turns.find((each) => `turn ${each.seq}` === shown.name) ??
      turns.find(({ seq }) => seq === card?.seq));
  if (!cube) return null;
  if (past) return { value: past.cube_value, owner: past.cube_owner, offeredTo: null };
  return {
    value: cube.value,
    owner: cube.owner,
    offeredTo: cube.is_offered ? opponent(turn) : null,
  };
}

/** @param {State} state @returns {Scene} */
function checkersScene(state) {
  const study = state.preview ?? state.study ?? pausedStudy(state);
  if (study) return studyScene(study, paceOf(state));
  const { game, frames, refusal } = state;
  const plain = { ...plainScene(boardOf(state), game.turn, viewerOf(state)), pace: paceOf(state) };
  if (frames.length) {
    const { mover, thrown, trail } = frames[0];
    return { ...plain, mover, thrown, trail };
  }
  return {
    ...plain,
    ...(game.dice.length ? turnInProgress(state) : betweenTurns(state)),
    marks: { points: refusal?.marks ?? nodeOf(state)?.halt?.marks ?? [], tone: "cause" },
    badges: dangerOf(state)?.blots ?? {},
  };
}

/** While the game waits it shows the error, or the answer once that is asked for.
 * @param {State} state @returns {Study | null} */
function pausedStudy(state) {
  const pictures = phaseOf(state) === "paused" && state.card?.pictures;
  const name = pictures && ["best", "other"].find((each) => each in pictures);
  return name ? { name, picture: pictures[name] } : null;
}

/** @param {Study} study @param {number} pace @returns {Scene} */
function studyScene({ name, picture, points = [], made }, pace) {
  const scene = pictureScene(picture, name === "best" ? "advice" : "played");
  if (made === undefined) return { ...scene, marks: { points, tone: "idea" }, pace: pace / 2 };
  const { board, mover, dice } = picture;
  const steps = picture.steps.slice(0, made);
  return {
    ...scene,
    board: afterSteps(board, mover, steps),
    thrown: throwOf(mover, dice, steps, name),
    arrows: null,
    trail: steps.slice(-1),
    pace: made ? pace : pace / 2,
  };
}

/** @param {State} state @returns {Partial<Scene>} */
function betweenTurns(state) {
  const { turns, computer, own_dice, turn, phase } = state.game;
  const mayRoll = isRolling(state) && !own_dice;
  if (state.entered.length) {
    const thrown = throwOf(turn, state.entered);
    if (phase === "opening" && thrown.dice[1]) thrown.dice[1].colour = "black";
    return { thrown, arrows: trace(state) };
  }
  const last = turns.at(-1);
  if (!last || phase === "doubled" || (computer && last.mover !== computer)) return { mayRoll };
  const { board, mover, steps, dice } = last;
  return {
    mayRoll,
    thrown: diceOf(state.game, turns.length - 1, mover, dice),
    arrows: { board, mover, steps, tone: "faint" },
  };
}

/** @param {State} state @returns {Partial<Scene>} */
function turnInProgress(state) {
  const { game, path, selected, fork, trail } = state;
  const thrown = diceOf(game, game.turns.length, game.turn, diceInOrder(state), path);
  const node = nodeOf(state);
  if (!game.graph || !node) return { thrown };
  const reachable = selected === null ? [] : targets(game.graph, node, selected);
  return {
    thrown,
    trail,
    selected,
    movable: selected === null ? origins(node) : [],
    targets: fork.length ? fork.map(([first]) => first.target) : reachable,
    cursor: cursorOf(state),
    arrows: advice(state) ?? trace(state),
  };
}

/** The opponent's last play stays marked, unless one of its checkers has been hit since.
 * @param {State} state @returns {Arrows | null} */
function trace({ game, path }) {
  const last = game.turns.at(-1);
  if (!last || path.some((step) => step.hit)) return null;
  return { board: last.board, mover: last.mover, steps: last.steps, tone: "trace" };
}

/** The hint's steps that are still to be made; none once the learner goes another way.
 * @param {State} state @returns {Arrows | null} */
function advice(state) {
  const { card, game, path } = state;
  if (!card?.advised || card.seq !== game.seq) return null;
  /** @type {Step[]} */
  const steps = [...card.pictures[card.advised].steps];
  for (const made of path) {
    const index = steps.findIndex((s) => s.origin === made.origin && s.target === made.target);
    if (index < 0) return null;
    steps.splice(index, 1);
  }
  return { board: boardOf(state), mover: game.turn, steps, tone: "advice" };
}
