import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";

const ROOT = "src/goldpoint/web/static/js";
const SHARED = ["runtime", "board", "settings", "entry", "coach"];

/** What each folder may import, besides itself and the wire types. */
const ALLOWED = {
  runtime: [],
  board: ["runtime"],
  settings: ["runtime"],
  entry: ["runtime", "board"],
  coach: ["runtime", "board", "settings"],
  game: SHARED,
  exercise: SHARED,
  analysis: SHARED,
  review: SHARED,
  training: SHARED,
  people: SHARED,
  transfer: SHARED,
  comparison: SHARED,
  "site.js": [...SHARED, "comparison"],
};

const scripts = (folder = "") =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .flatMap((each) => {
      const path = posix.join(folder, each.name);
      return each.isDirectory() ? scripts(path) : [path];
    })
    .filter((path) => path.endsWith(".js"));

const folderOf = (path) => path.split("/")[0];

/** Types count too. */
const importsOf = (path) =>
  [...readFileSync(join(ROOT, path), "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)].map(
    ([, target]) => posix.join(posix.dirname(path), target),
  );

test("every folder has its place", () => {
  assert.deepEqual(new Set(scripts().map(folderOf)), new Set(Object.keys(ALLOWED)));
});

test("imports point one way, and no page imports another", () => {
  const imports = scripts().flatMap((path) => importsOf(path).map((target) => [path, target]));
  const isAllowed = (folder, target) => [folder, "wire.js", ...ALLOWED[folder]].includes(target);
  assert.ok(imports.length > 100);
  assert.deepEqual(
    imports.filter(([path, target]) => !isAllowed(folderOf(path), folderOf(target))),
    [],
  );
});
