import assert from "node:assert/strict";
import { test } from "node:test";
import { wanted } from "../../src/goldpoint/web/static/js/game/effects.js";
import { movesOf } from "../../src/goldpoint/web/static/js/game/graph.js";
import { sceneOf } from "../../src/goldpoint/web/static/js/game/scene.js";
import { initialState, phaseOf } from "../../src/goldpoint/web/static/js/game/state.js";
import { update } from "../../src/goldpoint/web/static/js/game/update.js";
import { pages } from "./pages.js";

const PAGES = pages({
  open: ["13x3 8x2 6x2", "1x2", "31"],
  blotOnTheWay: ["13x3", "10 1x2", "31"],
  bearingOff: ["3 2x2", "20x2", "63"],
});

/** A number is a tap on that point; a word is an action of that type. */
function play(state, ...inputs) {
  const action = (input) =>
    typeof input === "number"
      ? { type: "tap", point: input }
      : input.type
        ? input
        : { type: input };
  return inputs.map(action).reduce(update, state.path ? state : initialState(state));
}
const commands = (state) => wanted(state).flatMap((effect) => effect.body?.kind ?? []);

test("a turn ends only when it is complete and confirmed", () => {
  assert.deepEqual(commands(play(PAGES.open, 8, 5, "confirm")), []);
  const complete = play(PAGES.open, 8, 5, 6, 5);
  assert.deepEqual([phaseOf(complete), commands(complete)], ["confirm", []]);
  assert.deepEqual(play(complete, "confirm").outbox.moves, [
    [8, 3],
    [6, 1],
  ]);
});

test("nothing changes a turn that is on its way to the server", () => {
  const sent = play(PAGES.open, 8, 5, 6, 5, "confirm");
  assert.deepEqual(play(sent, "undo", 13, "confirm", "roll", "hint"), sent);
});

test("one checker takes both dice without a question when no hit is at stake", () => {
  assert.deepEqual(movesOf(play(PAGES.open, 13, 9).path), [
    [13, 3],
    [10, 1],
  ]);
});

test("a hit on one of the ways makes it a question", () => {
  const asked = play(PAGES.blotOnTheWay, 13, 9);
  assert.deepEqual([asked.path, sceneOf(asked).targets], [[], [10, 12]]);
  assert.deepEqual(
    play(asked, 12).path.map((edge) => edge.hit),
    [false, false],
  );
  assert.deepEqual(
    play(asked, 10).path.map((edge) => edge.hit),
    [true, false],
  );
});

test("bearing off spends the smaller die where either would do", () => {
  assert.deepEqual(movesOf(play(PAGES.bearingOff, 3, 0).path), [[3, 3]]);
});

test("tapping another of one's checkers selects that one", () => {
  assert.equal(play(PAGES.open, 13, 6).selected, 6);
  assert.equal(play(PAGES.open, 13, 13).selected, null);
});

test("a saved draft is replayed only as far as it is legal", () => {
  assert.deepEqual(
    movesOf(
      initialState(PAGES.open, [
        [8, 3],
        [20, 1],
      ]).path,
    ),
    [[8, 3]],
  );
});

test("a reply that is no newer than the game leaves the steps alone", () => {
  const state = play(PAGES.open, 8, 5, { type: "game", game: PAGES.open.game });
  assert.equal(state.path.length, 1);
});

test("a rejected command is dropped and the game is fetched again", () => {
  const state = play(PAGES.open, 8, 5, 6, 5, "confirm", { type: "rejected", message: "No." });
  assert.deepEqual(commands(state), []);
  assert.ok(wanted(state).some((effect) => effect.key === "refresh"));
});
