// Game pages as the server really makes them, so that these tests cannot drift from it.

import { execFileSync } from "node:child_process";

const python = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";

/** `pages({name: [own, other, roll]})`, with boards written as in tests/support/boards.py. */
export function pages(setUps) {
  const input = JSON.stringify(setUps);
  return JSON.parse(
    execFileSync(python, ["-m", "tests.support.pages"], { input, encoding: "utf8" }),
  );
}
