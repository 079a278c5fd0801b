import assert from "node:assert/strict";
import { test } from "node:test";
import { indexAfter } from "../../../src/goldpoint/web/static/js/review/steps.js";

const steps = ["white", "black!", "white!", "black", "white!"].map((step) => ({
  picture: { mover: step.replace("!", "") },
  is_error: step.endsWith("!"),
}));

test("the errors are walked for one side or for both", () => {
  assert.equal(indexAfter(steps, 0, "next error", null), 1);
  assert.equal(indexAfter(steps, 0, "next error", "white"), 2);
  assert.equal(indexAfter(steps, 4, "previous error", "black"), 1);
});

test("there is nothing past either end", () => {
  assert.equal(indexAfter(steps, 4, "next", null), -1);
  assert.equal(indexAfter(steps, 0, "previous", null), -1);
  assert.equal(indexAfter(steps, 2, "previous error", "white"), -1);
});
