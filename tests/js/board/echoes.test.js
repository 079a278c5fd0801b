import assert from "node:assert/strict";
import { test } from "node:test";
import { tapCounter } from "#js/board/echoes.js";

const counts = (times, tap) => {
  const count = tapCounter();
  return times.map((time) => count({ point: 6, isMouse: true, time, ...tap }));
};

test("a double click is one tap, and two slow clicks are two", () => {
  assert.deepEqual(counts([0, 200]), [1, 0]);
  assert.deepEqual(counts([0, 300]), [1, 1]);
});

test("five clicks 200 ms apart are five taps", () => {
  assert.deepEqual(counts([0, 200, 400, 600, 800]), [1, 0, 2, 1, 1]);
});

test("every tap of a finger counts", () => {
  assert.deepEqual(counts([0, 200, 400], { isMouse: false }), [1, 1, 1]);
});

test("a double tap on Roll or the cube does not land on what takes its place", () => {
  for (const control of ["roll", "cube"])
    assert.deepEqual(counts([0, 200], { isMouse: false, control }), [1, 0]);
});
