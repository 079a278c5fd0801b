// These views draw an exercise's page.

/** @import { Context as LoopContext } from "../runtime/loop.js" */
/** @import { State } from "./state.js" */
/** @import { Action } from "./update.js" */
import { drawScore } from "../board/score.js";
import { playSound, soundOfSteps } from "../board/sound.js";
import { boardView } from "../board/view.js";
import { positionInWords } from "../board/words.js";
import { cardView } from "../coach/card.js";
import { shownPlay } from "../coach/display.js";
import { entryKey } from "../entry/keys.js";
import { boardOf } from "../entry/state.js";
import { typedAction, typingView } from "../entry/typing.js";
import { announce, describePosition } from "../runtime/announcer.js";
import { around, find, findAll } from "../runtime/dom.js";
import { listenToKeys } from "../runtime/keys.js";
import { say, sentences } from "../runtime/language.js";
import { onTransition } from "../runtime/loop.js";
import { promptView } from "../runtime/prompt.js";
import { toggleSound } from "../settings/state.js";
import { focusView } from "./focus.js";
import { promptOf } from "./prompt.js";
import { sceneOf } from "./scene.js";
import { announcements } from "./speech.js";
import { mayMove, phaseOf } from "./state.js";

/**
 * @typedef {LoopContext<State, Action>} Context
 * @typedef {(state: State) => void} View
 */

/** @param {Context} context @returns {View[]} */
export function views(context) {
  const { dispatch, current } = context;
  const card = cardView(find("#card"), context);
  const typing = current().exercise.graph
    ? typingView(find("#typing"), (text) => [actionOfText(text, current())], dispatch)
    : null;
  listenToKeys(
    find("#board"),
    (key, isShifted) => (key === "m" ? toggleSound(current().settings) : entryKey(key, isShifted)),
    dispatch,
  );
  return [
    (state) => (find("#game").dataset.phase = phaseOf(state)),
    positionView(context),
    ({ attempt }) => card(attempt.feedback?.card ?? null),
    ({ attempt: { feedback } }) => feedback?.tally && (find("#tally").textContent = feedback.tally),
    ({ entry }) => typing?.(entry),
    onTransition((before, after) => announcements(before, after).forEach(announce)),
    onTransition(makeSound),
    controlsView(find("#controls"), context),
    focusView(current()),
  ];
}

/** @param {string} text @param {State} state @returns {Action} */
const actionOfText = (text, { display }) =>
  !text && display.pinned ? { type: "cancel" } : typedAction(text);

/** Show the board and its pips, and describe the position in words.
 * @param {Context} context @returns {View} */
function positionView({ dispatch, current }) {
  const scores = document.getElementById("score");
  const show = boardView(find("#board"), {
    tap: (point, control) =>
      dispatch(
        control === "dice" && mayMove(current()) ? { type: "swap" } : { type: "tap", point },
      ),
    lift: (point) => dispatch({ type: "lift", point }),
    drop: (point) => dispatch({ type: "drop", point }),
  });
  return (state) => {
    const { viewer, cube, graph, score, match_length, is_crawford } = state.exercise;
    const scene = sceneOf(state);
    show(scene, state.settings.values.home, shownPlay(state.display) !== null);
    const position = positionInWords(boardOf(state.entry), viewer, cube);
    describePosition(sentences(position, is_crawford ? say("board.crawford_rule") : ""));
    if (!scores) return;
    drawScore(scores, {
      board: scene.board,
      toMove: graph ? scene.mover : null,
      showsLead: graph !== null,
      score,
      matchLength: match_length,
      isCrawford: is_crawford,
    });
  };
}

/** @param {State} before @param {State} after */
function makeSound(before, after) {
  if (!after.settings.values.sound || before.display.hovered || after.display.hovered) return;
  const sound = soundOfSteps(sceneOf(before), sceneOf(after));
  if (sound) playSound(sound);
}

/** @param {HTMLElement} root @param {Context} context @returns {View} */
function controlsView(root, { dispatch }) {
  const showPrompt = promptView(root, () => dispatch({ type: "confirm" }));
  root.addEventListener("click", (event) => {
    const { action, choice } = around(event, "button:not([aria-disabled=true])")?.dataset ?? {};
    if (choice) dispatch({ type: "answer", choice: Number(choice) });
    if (action === "undo" || action === "undo all") dispatch({ type: action });
  });
  return (state) => {
    showPrompt(promptOf(state));
    root.classList.toggle("answered", phaseOf(state) === "marked");
    for (const undo of findAll(".undoing button", root)) {
      undo.ariaDisabled = `${!mayMove(state) || !state.entry.path.length}`;
    }
  };
}
