import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { createRunner } from "#js/runtime/effects.js";

test("the trouble of a job ends when the job is cancelled", async () => {
  const told = [];
  const want = createRunner(({ type }) => told.push(type));
  const listen = () => Promise.reject(new Error("lost"));
  want([{ key: "news", path: "/", listen, everyMs: 0, isAwaited: true, then: () => null }]);
  while (!told.length) await wait(1);
  want([]);
  for (let turn = 0; told.length < 2 && turn < 500; turn++) await wait(10);
  assert.deepEqual(told, ["trouble", "answered"]);
});
