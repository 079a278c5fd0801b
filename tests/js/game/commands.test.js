import assert from "node:assert/strict";
import { test } from "node:test";
import { effectsOf } from "#js/game/effects.js";
import { openGame, reopen } from "../support/games.js";
import { hear, perform } from "../support/pages.js";

const UNCOACHED = { roll: "31", then: ["64", "52"], settings: { coach: false } };
const PLAY = [8, 5, 6, 5, "confirm"];

test("a turn ends only when it is complete and confirmed", async () => {
  const page = await openGame(UNCOACHED);
  assert.deepEqual(page.act(8, 5, "confirm").requests, []);
  assert.deepEqual([page.act(6, 5).phase, page.requests], ["confirm", []]);
  assert.deepEqual(page.act("confirm").request("commands").body, {
    kind: "move",
    seq: 0,
    moves: [
      [8, 3],
      [6, 1],
    ],
  });
});

test("nothing changes a turn that is on its way to the server", async () => {
  const page = (await openGame(UNCOACHED)).act(...PLAY);
  const sent = page.state;
  assert.deepEqual(page.act("undo", 13, "confirm", "roll", "hint").state, sent);
});

test("the opponent's turn comes as news, and only that turn is played out", async () => {
  const page = (await openGame(UNCOACHED)).act(...PLAY);
  await page.receive("commands");
  assert.deepEqual([page.phase, page.prompt.text], ["thinking", "Black is thinking…"]);
  await page.receive("news");
  assert.deepEqual([page.phase, page.prompt.text], ["watching", "Black plays 6-4."]);
  await page.settle();
  assert.equal(page.prompt.text, "Black played 6-4. Your roll.");
});

test("news that is no newer than the game leaves the steps alone", async () => {
  const page = (await openGame(UNCOACHED)).act(8, 5);
  page.act(await page.bareNews());
  assert.equal(page.state.entry.path.length, 1);
});

test("a rejected command is dropped, and may be given again", async () => {
  const page = (await openGame(UNCOACHED)).act(...PLAY, { type: "rejected", message: "No." });
  assert.deepEqual([page.requests, page.prompt.text], [[], "No."]);
  assert.deepEqual([page.phase, page.act("confirm").requests], ["confirm", ["commands"]]);
});

test("a move that is sent again may come back with the opponent's turn", async () => {
  const page = (await openGame(UNCOACHED)).act(...PLAY);
  await perform(page.request("commands"));
  await (await reopen(page)).settle();
  await page.receive("commands");
  assert.deepEqual([page.prompt.text, page.state.game.turns.length], ["Black plays 6-4.", 2]);
});

test("a move that another window has overtaken says so", async () => {
  const page = await openGame(UNCOACHED);
  await (await reopen(page)).act(...PLAY).settle();
  await page.act(24, 20, "confirm").receive("commands");
  assert.match(page.prompt.text, /played on in another window/);
});

test("a resignation that the opponent's turn made stale is sent again", async () => {
  const page = (await openGame(UNCOACHED)).act(...PLAY);
  await page.receive("commands");
  await hear(page.request("news"));
  await page.act({ type: "resign", level: null }).receive("commands", "commands");
  assert.equal(page.state.game.phase, "over");
});

test("a stream that does not show a stored command is opened afresh", async () => {
  const page = (await openGame(UNCOACHED)).act(...PLAY);
  const keyOfStream = () => effectsOf(page.state).find(({ listen }) => listen).key;
  const before = keyOfStream();
  page.act(await perform(page.request("commands")));
  assert.deepEqual([page.phase, page.requests], ["sending", []]);
  page.act(page.effects.find(({ ms }) => ms).then());
  assert.notEqual(keyOfStream(), before);
  assert.equal(page.act(await page.bareNews()).phase, "thinking");
});

test("news that comes before its acknowledgement ends the command", async () => {
  const page = (await openGame(UNCOACHED)).act(...PLAY);
  await perform(page.request("commands"));
  page.act(await page.bareNews());
  assert.deepEqual([page.phase, page.requests], ["thinking", ["news"]]);
});

test("a tab that is hidden gives up its stream, and one of many only glances", async () => {
  const page = await openGame(UNCOACHED);
  const streamWith = (attention) =>
    effectsOf(page.act({ type: "attention", attention }).state).find(({ listen }) => listen);
  assert.equal(streamWith("none"), undefined);
  assert.match(streamWith("partial").path, /brief=true/);
  assert.match(streamWith("full").path, /brief=false/);
});

test("the opponent's opening throw is shown before its turn", async () => {
  const page = await openGame({ at_opening: true, then: ["13"] });
  await page.act("roll").receive("commands");
  assert.equal(page.prompt.text, "You threw 1 and Black 3, so Black starts with both numbers.");
  await page.receive("news");
  assert.match(page.prompt.text, /^You threw 1/);
  assert.equal(page.act("next frame").prompt.text, "Black plays 3-1.");
});

test("with own dice, the opponent lets its double go before its roll is entered", async () => {
  const page = await openGame({ turn: "black", stakes: "unlimited", own_dice: true });
  await page.settle();
  assert.deepEqual([page.state.game.seq, page.prompt.text], [0, "Enter Black's two dice."]);
  page.act({ type: "enter die", value: 3 }, { type: "enter die", value: 1 }, "roll");
  assert.deepEqual(page.request("commands").body, { kind: "roll", seq: 0, dice: [3, 1] });
  assert.equal((await page.settle()).prompt.text, "Enter your two dice.");
});

test("nothing is rolled automatically for the opponent", async () => {
  const page = await openGame({ ...UNCOACHED, settings: { coach: false, auto_roll: true } });
  await page.act(...PLAY).receive("commands");
  assert.deepEqual(page.requests, ["news"]);
  assert.deepEqual([(await page.settle()).phase, page.state.game.dice], ["move", [5, 2]]);
});
