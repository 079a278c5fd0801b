import assert from "node:assert/strict";
import { test } from "node:test";
import { openedAt } from "#js/game/history.js";
import { announcements } from "#js/game/speech.js";
import { visibleCard } from "#js/game/verdicts.js";
import { openGame, reopen, set } from "../support/games.js";
import { perform } from "../support/pages.js";

// With 6-1 the 5 point can be made; 13/6 leaves the blot on 11 in range of two checkers.
const BUILDER = {
  stacks: ["24x2 13x4 11 8x3 6x5", "1 4 12x4 15 17x3 19x5"],
  roll: "61",
  then: ["32", "42"],
};
const BEST = [11, 5, 6, 5, "confirm"];
const BLUNDER = [13, 6, "confirm"];
const TWO_PLAYERS = { mode: "two_players" };
// Whoever is on roll should double, and the other should take.
const LAST_ROLL = { stacks: ["5 2", "24"], stakes: "unlimited" };

/** The play has been stored, and its verdict is still to come. */
async function played(inputs, setUp) {
  const page = (await openGame({ ...BUILDER, ...setUp })).act(...inputs);
  await page.receive("commands");
  return page;
}
const paused = async (setUp) => (await played(BLUNDER, setUp)).settle();
const card = (page) => visibleCard(page.state);
const turnCount = (page) => page.state.game.turns.length;
const arrows = ({ scene }) => [scene.arrows.tone, ...scene.arrows.steps.map((step) => step.target)];

test("nobody rolls while a verdict is awaited", async () => {
  const page = await played(BEST, { ...TWO_PLAYERS, settings: { auto_roll: true } });
  assert.deepEqual([page.phase, page.prompt.text], ["judging", "The coach is looking…"]);
  assert.deepEqual(page.act("roll").requests, ["news"]);
  await page.receive("news");
  assert.deepEqual([card(page).kind, page.requests], ["verdict", ["commands"]]);
});

test("a good play gets its verdict and its grade, and the game goes on", async () => {
  const page = await (await played(BEST)).settle();
  assert.deepEqual([page.phase, card(page).kind, turnCount(page)], ["roll", "verdict", 2]);
  assert.match(page.state.game.rows.join(""), /aria-label="best"/);
});

test("a verdict that comes with the opponent's turn is spoken first", async () => {
  const page = await played(BEST);
  await (await reopen(page)).settle();
  const before = page.state;
  await page.receive("news");
  assert.deepEqual([page.phase, card(page).kind], ["watching", "verdict"]);
  assert.match(announcements(before, page.state).join("\n"), /Best.*\nBlack rolled 3-2 and moved/);
});

test("an uncoached play gets no verdict and no pause", async () => {
  const page = await paused({ settings: { coach: false } });
  assert.deepEqual([page.phase, card(page), turnCount(page)], ["roll", null, 2]);
});

test("a blunder pauses the game on a nudge, which shows only the play that was made", async () => {
  const page = await paused({ settings: { auto_roll: true } });
  assert.deepEqual([page.phase, card(page).kind, turnCount(page)], ["paused", "nudge", 1]);
  assert.deepEqual([page.prompt.next, arrows(page)], ["retry", ["played", 7, 6]]);
  assert.deepEqual(page.act("roll", 13, "confirm", "double").requests, []);
});

test("after a reload the pause waits for its nudge", async () => {
  const page = await reopen(await paused());
  assert.deepEqual([page.phase, page.act("retry", "play on").requests], ["judging", ["news"]]);
  await page.receive("news");
  assert.deepEqual([page.phase, card(page).kind], ["paused", "nudge"]);
});

test("another try has the same dice, and is judged without a pause", async () => {
  const page = (await paused()).act("retry", "retry", "play on");
  assert.deepEqual(page.request("commands").body, { kind: "retry", seq: 1 });
  await page.settle();
  assert.deepEqual(
    [page.prompt.text, turnCount(page)],
    ["The same 6-1 again. Choose a checker.", 0],
  );
  await page.act(...BLUNDER).settle();
  assert.deepEqual([page.phase, card(page).kind], ["roll", "verdict"]);
});

test("revealing the answer shows it and keeps the pause", async () => {
  const page = await (await paused()).act("reveal").settle();
  assert.deepEqual([page.phase, card(page).kind], ["paused", "answer"]);
  assert.deepEqual(arrows(page), ["advice", 5, 5]);
  assert.deepEqual(page.act("reveal").requests, []);
});

test("playing on ends the pause without advancing the log, and explains the error", async () => {
  const page = (await paused()).act("play on");
  assert.deepEqual(page.request("commands").body, { kind: "play_on", seq: 1 });
  await page.receive("commands");
  assert.deepEqual([page.state.game.seq, page.phase], [1, "thinking"]);
  await page.settle();
  assert.deepEqual([page.phase, card(page).kind, turnCount(page)], ["roll", "answer", 2]);
});

test("a pause that was played on from stays over after a reload", async () => {
  const page = await (await paused(TWO_PLAYERS)).act("play on").settle();
  const again = await (await reopen(page)).settle();
  assert.deepEqual([again.phase, card(again).kind], ["roll", "verdict"]);
});

test("outside a pause there is nothing to retry or to play on from", async () => {
  const page = await paused({ ...TWO_PLAYERS, settings: { pause: "never" } });
  assert.deepEqual([page.phase, page.act("retry", "play on").requests], ["roll", []]);
});

test("switching the coach off ends a pause at once, and the opponent plays", async () => {
  const page = (await paused()).act(set({ coach: false }));
  assert.deepEqual([page.phase, card(page), page.requests], ["thinking", null, ["settings"]]);
  await page.settle();
  assert.deepEqual([page.phase, turnCount(page)], ["roll", 2]);
});

test("switching the coach off and on again before it is saved keeps the pause", async () => {
  const page = await (await paused()).act(set({ coach: false }), set({ coach: true })).settle();
  assert.deepEqual([page.phase, card(page).kind, turnCount(page)], ["paused", "nudge", 1]);
});

test("with two players, a pause follows the switch of the side that erred", async () => {
  const page = await paused(TWO_PLAYERS);
  assert.equal((await page.act(set({ coach_black: false })).settle()).phase, "paused");
  await page.act(set({ coach_white: false })).settle();
  assert.deepEqual([page.phase, card(page)], ["roll", null]);
  await page.act(set({ coach_white: true })).settle();
  assert.deepEqual([page.phase, card(page).kind], ["paused", "nudge"]);
});

test("a coach that is switched on judges the last play", async () => {
  const page = await paused({ ...TWO_PLAYERS, settings: { coach_white: false } });
  await page.act(set({ coach_white: true })).settle();
  assert.deepEqual([page.phase, card(page).kind], ["paused", "nudge"]);
});

test("news is asked for after a setting is saved, and only if it bears on verdicts", async () => {
  const page = await paused();
  await page.act(set({ sound: false })).receive("settings");
  assert.deepEqual(page.requests, []);
  await page.act(set({ pause: "never" })).receive("settings");
  assert.deepEqual(page.requests, ["news"]);
  assert.deepEqual(page.act(set({ pause: "mistake" })).requests, ["settings"]);
});

test("a repeated verdict does not replace the answer", async () => {
  const page = await played(BLUNDER);
  const nudge = await page.receive("news");
  await page.act("reveal").settle();
  assert.deepEqual([page.act(nudge).phase, card(page).kind], ["paused", "answer"]);
});

test("stale news does not bring a pause back", async () => {
  const page = await played(BLUNDER);
  const nudge = await page.receive("news");
  await page.act("retry").settle();
  assert.deepEqual([page.act(nudge).phase, page.requests], ["move", []]);
});

test("repeated news does not play the opponent's turn out twice", async () => {
  const page = await played(BEST);
  await (await reopen(page)).settle();
  const news = await page.receive("news");
  await page.settle();
  assert.deepEqual([page.act(news).phase, turnCount(page)], ["roll", 2]);
});

test("no news is asked for while a command is on its way", async () => {
  const page = (await played(BLUNDER)).act({ type: "resign", level: null });
  assert.deepEqual(page.requests, ["commands"]);
});

test("a retry whose reply was lost is taken once", async () => {
  const page = (await paused()).act("retry");
  await perform(page.request("commands"));
  await page.settle();
  assert.deepEqual([page.phase, page.state.game.seq], ["move", 2]);
});

test("a link to a turn waits for no earlier verdict, but for those of later plays", async () => {
  const page = await reopen(await (await played(BEST)).settle());
  page.state = openedAt(page.state, "#turn-0");
  assert.deepEqual([page.phase, page.requests], ["studying", ["advice"]]);
  assert.equal(page.state.coach.judged, page.state.game.seq - 1);
});

test("a right choice not to double leaves the card as it was", async () => {
  const page = await openGame({ stakes: "unlimited", then: ["31"] });
  await page.act("roll").receive("commands");
  assert.deepEqual([page.phase, page.requests], ["move", ["news"]]);
  await page.act(8, 5).receive("news");
  assert.deepEqual([card(page), page.requests, page.state.entry.path.length], [null, [], 1]);
});

test("a missed double outweighs the mark for the play that follows it", async () => {
  const page = await (await openGame({ ...LAST_ROLL, then: ["65"] })).act("roll").settle();
  assert.match(card(page).spoken, /It was better to double/);
  await page.act(5, 0, 2, 0, "confirm").settle();
  assert.deepEqual([page.phase, page.state.coach.judged], ["over", 1]);
  assert.match(card(page).spoken, /It was better to double/);
});

test("a double is judged, and the opponent's answer is shown even without animation", async () => {
  const page = await openGame({ stakes: "unlimited", settings: { speed: "off" } });
  await page.act("double", "yes").receive("commands");
  while (page.phase === "thinking") await page.receive("news");
  assert.equal(page.prompt.text, "Black takes: the game is worth 2.");
  assert.match(card(page).spoken, /better to roll without doubling/);
});

test("with two players, a double is judged only after its answer", async () => {
  const page = await openGame({ ...LAST_ROLL, ...TWO_PLAYERS });
  await page.act("double", "yes").settle();
  assert.deepEqual([page.phase, card(page)], ["doubled", null]);
  await page.act("yes").receive("commands", "news");
  assert.equal(card(page).side, "white");
  await page.receive("news");
  assert.deepEqual([card(page).side, page.requests], ["black", []]);
});
