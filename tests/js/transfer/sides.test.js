import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseSides } from "../../../src/goldpoint/web/static/js/transfer/sides.js";
import { visit } from "../support/pages.js";

await visit("/review");

/** The sides that these answers lead to, which must be all that is asked. */
async function answering(pairs, ...replies) {
  const matches = pairs.flatMap((pair, index) =>
    pair ? [{ index, players: pair.split(" ") }] : [],
  );
  const sides = await chooseSides(matches, async (_, answers) => {
    const reply = replies.shift();
    assert.ok(reply === null || answers.includes(reply), `${reply} is not among ${answers}`);
    return reply && answers.indexOf(reply);
  });
  assert.deepEqual(replies, []);
  return sides;
}

test("one question settles every match where one name is in all", async () => {
  assert.equal(await answering(["Ann Bo", null, "Cy ann", "Ann Di"], "Ann"), "w-bw");
  assert.equal(await answering(["Ann Bo", "Bo Ann"], "Bo"), "bw");
});

test("otherwise each answer settles the matches that have that name", async () => {
  assert.equal(await answering(["Ann Bo", "Cy Di", "Di Ann"], "Ann", "Neither"), "w-b");
  assert.equal(await answering(["Ann Bo", "Cy Ann"], "Someone else", "Bo", "Cy"), "bw");
});

test("two players of one name are asked about", async () => {
  assert.equal(await answering(["Sam Sam"], "Sam"), "w");
});

test("cancelling any question imports nothing", async () => {
  assert.equal(await answering(["Ann Bo"], null), null);
  assert.equal(await answering(["Ann Bo", "Cy Di"], "Ann", null), null);
});
