import assert from "node:assert/strict";
import { test } from "node:test";
import { drive, openGame } from "../support/games.js";
import { newGame, pageAt } from "../support/pages.js";

/** A game for two, seen by someone who holds only Black's seat. */
async function asBlack(setUp) {
  const page = await pageAt(await newGame({ mode: "two_players", ...setUp }));
  const seats = {
    white: { name: "White", is_yours: false, coach_switch: null },
    black: { name: "Black", is_yours: true, coach_switch: "coach" },
  };
  return drive({ ...page, game: { ...page.game, viewer: "black", seats } });
}

test("with both seats, the numbers follow the mover and nobody is called you", async () => {
  const page = await openGame({ mode: "two_players", turn: "black", roll: "31" });
  assert.equal(page.scene.viewer, "black");
  assert.equal(page.prompt.text, "Black rolled 3-1. Choose a checker.");
  await page.act(8, 5, 6, 5, "confirm").settle();
  assert.equal(page.scene.viewer, "white");
  assert.equal(page.prompt.text, "Black played 3-1. White to roll.");
});

test("Black can be the one called you", async () => {
  assert.equal((await asBlack({ turn: "black" })).prompt.text, "Your roll.");
  const page = await asBlack({ turn: "black", roll: "44" });
  assert.equal(page.prompt.text, "You rolled 4-4: four 4s. Choose a checker.");
});

test("on the turn of a seat that is not yours, the numbers stay and nothing is sent", async () => {
  const page = (await asBlack({ settings: { auto_roll: true } })).act("roll", 13, "hint");
  assert.deepEqual(
    [page.scene.viewer, page.prompt.text, page.requests],
    ["black", "White is thinking…", []],
  );
});

test("a roll that crosses a friend's second try gives way to word of it", async () => {
  const page = await asBlack({ turn: "black" });
  const news = (awaited, paused_for) => {
    const game = { ...page.state.game, friends: { awaited, is_coached: true }, paused_for };
    return { type: "event", event: { kind: "news", game, verdict: null, is_late: false } };
  };
  const refusal = { type: "rejected", message: "It is not your turn.", isGone: false };
  page.act(news("black", null), "roll", refusal);
  assert.equal(page.act(news("black", null)).prompt.text, refusal.message);
  page.act(news("white", "white"));
  assert.equal(page.prompt.text, "The coach has offered White a second try.");
  assert.equal(page.act(news("black", null)).prompt.text, "Your roll.");
});

test("Roll waits until it is known whether the friend is offered a second try", async () => {
  const page = await asBlack({ turn: "black" });
  const news = (is_judging, is_late = false) => {
    const friends = { awaited: "black", is_coached: true, is_judging };
    return {
      type: "event",
      event: { kind: "news", game: { ...page.state.game, friends }, verdict: null, is_late },
    };
  };
  page.act(news(true), "roll");
  assert.deepEqual([page.prompt.next, page.scene.mayRoll, page.requests], [null, false, ["news"]]);
  assert.equal(page.act(news(true, true)).prompt.text, "The coach is late. Your roll.");
  assert.deepEqual([page.act(news(false)).prompt.next, page.phase], ["roll", "roll"]);
});
