import assert from "node:assert/strict";
import { test } from "node:test";
import { checkerSpot, layoutOf, placeAt } from "#js/board/geometry.js";
import { afterSteps, pips, transfers } from "#js/board/stacks.js";

const LAYOUTS = [false, true].flatMap((tall) => [layoutOf(tall, false), layoutOf(tall, true)]);

test("every checker lies on the board and over its own place", () => {
  for (const layout of LAYOUTS)
    for (const side of ["white", "black"])
      for (let point = 0; point <= 25; point++)
        for (let index = 0; index < 15; index++) {
          const spot = checkerSpot(layout, side, point, index);
          assert.ok(spot.x > 0 && spot.x < layout.width && spot.y > 0 && spot.y < layout.height);
          assert.equal(placeAt(layout, side, spot), point);
        }
});

test("the two sides number one point from opposite ends", () => {
  for (const layout of LAYOUTS)
    assert.deepEqual(checkerSpot(layout, "white", 3, 0), checkerSpot(layout, "black", 22, 0));
});

test("White's home is at the bottom right unless the board is mirrored", () => {
  const [usual, mirrored] = LAYOUTS.map((layout) => checkerSpot(layout, "white", 1, 0));
  assert.ok(usual.x > 700 && usual.y > 600 && mirrored.x < 200 && mirrored.y > 600);
});

test("a spot well outside the board is no place", () => {
  assert.equal(placeAt(layoutOf(), "white", { x: 300, y: 900 }), null);
});

test("a hit moves two checkers and nothing else", () => {
  const counts = (places) => Array.from({ length: 26 }, (_, point) => places[point] ?? 0);
  const before = { white: counts({ 13: 2 }), black: counts({ 18: 1, 6: 2 }) };
  const after = afterSteps(before, "white", [{ origin: 13, target: 7, die: 6, hit: true }]);
  assert.deepEqual(transfers(before.white, after.white), [[13, 7]]);
  assert.deepEqual(transfers(before.black, after.black), [[18, 25]]);
  assert.equal(pips(after.black) - pips(before.black), 7);
});
