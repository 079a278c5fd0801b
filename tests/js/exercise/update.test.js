import assert from "node:assert/strict";
import { test } from "node:test";
import { effectsOf } from "#js/exercise/effects.js";
import { promptOf } from "#js/exercise/prompt.js";
import { sceneOf } from "#js/exercise/scene.js";
import { initialState, phaseOf } from "#js/exercise/state.js";
import { update } from "#js/exercise/update.js";
import { Driver } from "../support/driver.js";
import { pageAt } from "../support/pages.js";

async function open(path) {
  const state = initialState(await pageAt(path), `/app${path}`);
  return new Driver(state, { update, effectsOf, phaseOf, promptOf, sceneOf });
}

test("a whole play is sent as moves, and a right one leads on", async () => {
  const page = (await open("/course/book/31")).act(8, 5, "confirm");
  assert.deepEqual(page.requests, []);
  page.act(6, 5, "confirm");
  assert.deepEqual(page.request("31").body, {
    kind: "moves",
    moves: [
      [8, 3],
      [6, 1],
    ],
  });
  await page.settle();
  assert.deepEqual([page.prompt.label, page.state.attempt.isFinished], ["Next", false]);
  assert.ok(page.act("confirm").state.attempt.isFinished);
});

test("a miss in a lesson is played out, and then tried afresh", async () => {
  const page = await open("/course/hitting/stay-safe");
  await page.act(13, 7, "confirm").settle();
  assert.match(page.prompt.text, /^After your play, Black could roll .* and hit\.$/);
  assert.equal(page.prompt.label, "Try again");
  page.act("confirm");
  assert.deepEqual([page.phase, page.scene.board], ["move", page.state.exercise.board]);
});

test("a miss in a drill leads on", async () => {
  const page = await (await open("/course/book/31")).act(24, 20, "confirm").settle();
  assert.equal(page.state.attempt.feedback.is_right, false);
  assert.ok(page.act("confirm").state.attempt.isFinished);
});

test("where the answer is a choice nothing moves, and the first choice stands", async () => {
  const page = await open("/course/count-shots");
  const { state } = page;
  assert.deepEqual(page.act(6, 13, 24, "choose", "confirm").state, state);
  page.act({ type: "answer", choice: 11 }, { type: "answer", choice: 12 });
  assert.deepEqual(page.request("count-shots").body, { kind: "choice", choice: 11 });
});

test("an answer that the server rejects can be given again", async () => {
  const page = await open("/course/count-shots");
  page.act({ type: "answer", choice: 11 }, { type: "rejected", message: "No." });
  assert.deepEqual([page.phase, page.prompt.text, page.requests], ["choose", "No.", []]);
});
