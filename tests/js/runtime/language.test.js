import assert from "node:assert/strict";
import { test } from "node:test";
import { about } from "#js/entry/refusals.js";
import { message, say, speak, typedWord } from "#js/runtime/language.js";

const use = (locale, templates) => speak(locale, JSON.stringify(templates));
const YOU = [["case", { dat: "dir", acc: "dich", other: "du" }]];

test("a gap takes a string as it is, and a number as the language writes it", () => {
  use("de", { plain: "Fertig", gaps: [["name"], ": ", ["amount"]] });
  assert.equal(say("plain"), "Fertig");
  assert.equal(say("gaps", { name: "{amount} <b>", amount: 1234.5 }), "{amount} <b>: 1234,5");
});

test("a message that the page lacks is an error", () => {
  use("en", {});
  assert.throws(() => say("game.opening"), /game.opening/);
});

test("a capital follows the language", () => {
  const templates = { capital: [["word", "", "", true]] };
  use("tr", templates);
  assert.equal(say("capital", { word: "iki pul" }), "İki pul");
  use("en", templates);
  assert.equal(say("capital", { word: "in play" }), "In play");
});

test("a nested message takes its gap's case, and may hand it on", () => {
  use("de", {
    "side.you": YOU,
    only: ["nur ", ["side", "", "case"]],
    all: [["side", "", "", true], ", ", ["side", "", "acc"], ", ", ["only", "", "dat"]],
  });
  const side = message("side.you");
  assert.equal(say("all", { side, only: message("only", { side }) }), "Du, dich, nur dir");
});

test("a number chooses by itself, then by its plural form; a list by its length", () => {
  use("pl", { choice: [["count", { 0: "none", few: [["count"], " few"], other: "other" }]] });
  const said = [0, 3, 5, []].map((count) => say("choice", { count }));
  assert.deepEqual(said, ["none", "3 few", "other", "none"]);
});

test("a message chooses by the end of its key, and a string by itself", () => {
  use("en", { choice: [["side", { you: "have", white: "has" }]] });
  const sides = [message("side.you"), "white", message("side.black"), "constructor"];
  assert.deepEqual(
    sides.map((side) => say("choice", { side })),
    ["have", "has", "", ""],
  );
});

test("each item of a list takes the case", () => {
  use("de", { "side.you": YOU, and: [["items", "and"]], or: [["items", "or", "dat"]] });
  const items = [message("side.you"), 8, "Ann"];
  assert.equal(say("and", { items }), "du, 8 und Ann");
  assert.equal(say("or", { items }), "dir, 8 oder Ann");
});

test("a word may be typed in the page's language or in English, in capitals too", () => {
  use("tr", { "typed.hint": "ipucu", "typed.no": "hayır" });
  const typed = ["İPUCU", "Ipucu", "hayir", "HAYIR", "HINT", "no", "13/7", ""];
  assert.deepEqual(
    typed.map((text) => typedWord(text, ["hint", "no"])),
    ["hint", "hint", "no", "no", "hint", "no", undefined, undefined],
  );
});

test("a refusal's places take the case that it asks for, and a capital at its start", () => {
  use("de", {
    "board.place.bar": [["case", { dat: "der Bar", other: "die Bar" }]],
    "board.place.point": ["Punkt ", ["point"]],
  });
  const text = "{origin}: von {origin@dat} bis {target@acc} sind es {pips}.";
  assert.equal(
    about({ text, marks: [] }, 25, 20).text,
    "Die Bar: von der Bar bis Punkt 20 sind es 5.",
  );
});
