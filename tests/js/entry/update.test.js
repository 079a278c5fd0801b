import assert from "node:assert/strict";
import { test } from "node:test";
import { entryPrompt } from "#js/entry/prompt.js";
import { entryScene } from "#js/entry/scene.js";
import { stepsChanged, underCursor } from "#js/entry/speech.js";
import { enteredMoves, isComplete, newEntry } from "#js/entry/state.js";
import { updateEntry } from "#js/entry/update.js";
import { actionOf } from "../support/driver.js";
import { newGame, pageAt } from "../support/pages.js";

async function turnOf(own, other, roll) {
  const { game, refusals } = await pageAt(await newGame({ stacks: [own, other], roll }));
  const { board, position, dice, graph } = game;
  return { board, position, mover: game.turn, dice, graph, refusals };
}

const OPEN = await turnOf("13x3 8x2 6x2", "1x2", "31");
const BLOT_ON_THE_WAY = await turnOf("13x3", "10 1x2", "31");
const BEARING_OFF = await turnOf("3 2x2", "20x2", "63");

const goOn = (entry, ...inputs) =>
  inputs.reduce((each, input) => updateEntry(each, actionOf(input), { mayMove: true }), entry);
const play = (turn, ...inputs) => goOn(newEntry(turn), ...inputs);
const hits = ({ path }) => path.map((edge) => edge.hit);

test("a play is complete once its dice are used", () => {
  assert.equal(isComplete(play(OPEN, 8, 5)), false);
  assert.equal(isComplete(play(OPEN, 8, 5, 6, 5)), true);
});

test("one checker takes both dice without a question when no hit is at stake", () => {
  assert.deepEqual(enteredMoves(play(OPEN, 13, 9)), [
    [13, 3],
    [10, 1],
  ]);
});

test("a hit on one of the ways makes it a question", () => {
  const asked = play(BLOT_ON_THE_WAY, 13, 9);
  assert.deepEqual([asked.path, entryScene(asked, "white").targets], [[], [10, 12]]);
  assert.equal(
    entryPrompt(asked).text,
    "Which way to 9? Choose where to stop first: 10 (a hit) or 12.",
  );
  assert.deepEqual(hits(goOn(asked, 12)), [false, false]);
  assert.deepEqual(hits(goOn(asked, 10)), [true, false]);
});

test("bearing off spends the smaller die where either would do", () => {
  assert.deepEqual(enteredMoves(play(BEARING_OFF, 3, 0)), [[3, 3]]);
});

test("tapping another of one's checkers selects that one", () => {
  assert.equal(play(OPEN, 13, 6).hand.selected, 6);
  assert.equal(play(OPEN, 13, 13).hand.selected, null);
});

test("a saved draft is replayed only as far as it is legal", () => {
  assert.deepEqual(
    enteredMoves(
      newEntry(OPEN, [
        [8, 3],
        [20, 1],
      ]),
    ),
    [[8, 3]],
  );
});

test("nothing moves while the page says that nothing may", () => {
  const entry = play(OPEN, 8, 5, 6);
  for (const input of [5, "undo", "undo all", "swap", "choose", { type: "drop", point: 5 }])
    assert.equal(updateEntry(entry, actionOf(input), { mayMove: false }), entry);
});

test("a refusal is filled in with the move that was tried", () => {
  assert.equal(
    play(OPEN, 13, 7).refusal.text,
    "From the 13 point to the 7 point is a move of 6, but you have a 3 and a 1 to play.",
  );
});

test("the cursor rests only on legal choices, and says where it is", () => {
  const onChecker = play(OPEN, "choose", { type: "cursor", by: 1 });
  assert.equal(underCursor(onChecker), "The 8 point, with 2.");
  assert.equal(underCursor(goOn(onChecker, "choose")), "To the 7 point, with none.");
});

test("steps are spoken as they are made and taken back", () => {
  const [before, after] = [play(BLOT_ON_THE_WAY), play(BLOT_ON_THE_WAY, 13, 9, 10)];
  assert.equal(stepsChanged(before, after), "Moved 13 to 10, hitting; 10 to 9.");
  assert.equal(stepsChanged(after, goOn(after, "undo")), "Took back 10 to 9.");
});

test("a tap on one's own point that is out of reach says so", () => {
  assert.equal(
    entryPrompt(play(OPEN, 13, 6)).text,
    "The checker on 13 cannot reach 6, so you now hold one on 6.",
  );
  assert.equal(entryPrompt(play(OPEN, 13, 6, 6, 6)).text, "Now choose one of the lit places.");
});

test("a tap that does not say which way leaves the question open", () => {
  for (const point of [9, 4, 24]) {
    const asked = play(BLOT_ON_THE_WAY, 13, 9, point);
    assert.equal(
      asked.refusal.text,
      "The way matters here, because of a hit. Choose where to stop first: 10 (a hit) or 12.",
    );
    assert.deepEqual(hits(goOn(asked, 10)), [true, false]);
  }
});
