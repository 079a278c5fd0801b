import assert from "node:assert/strict";
import { test } from "node:test";
import { cardPlay } from "#js/coach/display.js";
import { nodeOf } from "#js/entry/state.js";
import { standingOf } from "#js/game/standing.js";
import { visibleCard } from "#js/game/verdicts.js";
import { openGame, set } from "../support/games.js";

const EARLIER = { type: "browse", by: -1 };
const LATER = { type: "browse", by: 1 };
const RESIGN = { type: "resign", level: 3 };

const score = (page) => Object.values(standingOf(page.state, page.scene).score);
const card = (page) => visibleCard(page.state);

/** A blunder is taken back, the best play is made and answered, and White resigns. */
async function retried() {
  const page = await openGame({ roll: "31", then: ["42"] });
  for (const inputs of [[24, 20, "confirm"], ["retry"], [8, 5, 6, 5, "confirm"], [RESIGN]])
    await page.act(...inputs).settle();
  return page;
}

test("the score changes only once the last play has been shown", async () => {
  const page = await openGame({ stacks: ["1", "18x15"], turn: "black" });
  while (page.phase === "thinking") await page.receive("news");
  assert.deepEqual([page.phase, score(page)], ["watching", [0, 0]]);
  await page.settle();
  assert.deepEqual([page.phase, score(page)], ["over", [0, 2]]);
  assert.deepEqual(score(page.act(EARLIER)), [0, 0]);
});

test("a first try and a second are a step each, with their own verdicts", async () => {
  const page = await (await retried()).act(EARLIER, EARLIER).settle();
  assert.match(card(page).spoken, /^Best 8\/5 6\/5.*second try/);
  await page.act(EARLIER).settle();
  assert.match(card(page).spoken, /^Blunder 24\/20.*first try/);
  assert.match(page.prompt.text, /played 24\/20\. This first try was taken back/);
});

test("a card's pictures keep the place in the game, and give way to its own board", async () => {
  const page = await (await retried()).act(EARLIER, EARLIER, EARLIER).settle();
  const better = { type: "pin", play: cardPlay(card(page), "best") };
  assert.match(page.act(better, { type: "pin", play: null }).prompt.text, /first try/);
  assert.match(page.act(better, LATER).prompt.text, /played 8\/5 6\/5\.$/);
  await page.act("cancel").settle();
  assert.deepEqual([page.phase, card(page)], ["over", null]);
});

test("a missed double is a step, without dice, before the play that followed it", async () => {
  const page = await openGame({ stacks: ["5 2", "24"], stakes: "unlimited", then: ["65"] });
  await page.act("roll").settle();
  await page.act(5, 0, 2, 0, "confirm").settle();
  await page.act(EARLIER, EARLIER).settle();
  assert.equal(page.prompt.text, "You could have doubled here, and rolled instead.");
  assert.deepEqual([page.scene.thrown.dice, page.scene.board.white[5]], [[], 1]);
  assert.match(card(page).spoken, /It was better to double/);
});

test("a double, its take and the plays around them each have their own cube", async () => {
  const page = await openGame({ mode: "two_players", stakes: "unlimited", roll: "31" });
  for (const inputs of [[8, 5, 6, 5, "confirm"], ["double", "yes"], ["yes"]])
    await page.act(...inputs).settle();
  const centred = { value: 1, owner: null, offeredTo: null };
  assert.deepEqual(page.scene.cube, { ...centred, value: 2, owner: "white" });
  assert.deepEqual(page.act(EARLIER).scene.cube, { ...centred, offeredTo: "white" });
  assert.deepEqual([page.act(EARLIER).scene.cube, page.scene.mover], [centred, "black"]);
  assert.deepEqual([page.act("cancel", "replay").phase, page.scene.cube], ["watching", centred]);
});

/** Two players each make a play: White's is the best, and Black's a blunder. */
async function bestThenBlunder(settings) {
  const page = await openGame({ mode: "two_players", roll: "31", then: ["31"], settings });
  for (const inputs of [[8, 5, 6, 5, "confirm"], ["roll"], [6, 2, "confirm"]])
    await page.act(...inputs).settle();
  return page;
}

test("in mid-game each step has its own verdict, and the latest comes back", async () => {
  const page = await bestThenBlunder({ pause: "never" });
  const latest = card(page);
  await page.act(EARLIER, EARLIER).settle();
  assert.match(card(page).spoken, /^Best 8\/5 6\/5/);
  await page.act(LATER).settle();
  assert.match(card(page).spoken, /^Blunder 6\/2/);
  assert.deepEqual([page.act(LATER).phase, card(page)], ["roll", latest]);
});

test("with the coach off, a step asks nothing and shows no card of another board", async () => {
  const page = await bestThenBlunder({ coach_white: false, coach_black: false });
  await page.act({ type: "look at", seq: 2 }).settle();
  assert.match(card(page).spoken, /^Blunder/);
  assert.deepEqual([page.act(EARLIER).requests, card(page)], [[], null]);
});

test("an earlier move in a pause has a way back, to the same nudge", async () => {
  const page = await bestThenBlunder();
  const nudge = card(page);
  assert.deepEqual([page.act(EARLIER).requests, card(page)], [[], nudge]);
  await page.act(EARLIER).settle();
  assert.match(card(page).spoken, /^Best 8\/5 6\/5/);
  assert.deepEqual([page.prompt.next, page.act("retry", "play on").requests], ["back", []]);
  page.act("cancel");
  assert.deepEqual([page.prompt.next, card(page), page.scene.mover], ["retry", nudge, "black"]);
});

test("a step does not tell whether to take", async () => {
  const page = await openGame({ mode: "two_players", stakes: "unlimited" });
  await page.act("double", "yes").settle();
  assert.deepEqual([page.act(EARLIER).phase, page.requests], ["studying", []]);
});

test("a verdict that comes while an earlier move is shown waits for the way back", async () => {
  const page = await openGame({ mode: "two_players", roll: "31", then: ["42"] });
  for (const inputs of [[8, 5, 6, 5, "confirm"], ["roll"]]) await page.act(...inputs).settle();
  await page.act(8, 4, 6, 4, "confirm").receive("commands");
  await page.act(EARLIER, EARLIER).receive("advice", "news");
  assert.match(card(page).spoken, /8\/5 6\/5/);
  assert.match(card(page.act("cancel")).spoken, /8\/4 6\/4/);
});

test("a coach that is switched on marks the plays that it missed", async () => {
  const page = await bestThenBlunder({ coach_white: false, coach_black: false, pause: "never" });
  assert.doesNotMatch(page.state.game.rows.join(""), /aria-label="(best|blunder)"/);
  await page.act("roll").settle();
  while (page.phase === "move") {
    const [{ origin, target }] = nodeOf(page.state.entry).edges;
    page.act(origin, target);
  }
  await page.act("confirm").settle();
  await page.act(set({ coach_white: true, coach_black: true })).settle();
  assert.equal(page.state.game.rows.join("").match(/class="sign/g).length, 3);
});
