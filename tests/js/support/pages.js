// Pages and replies from a real server, which runs for as long as the test file that imports this.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { speak } from "#js/runtime/language.js";

const ESCAPES = { "&#34;": '"', "&#39;": "'", "&lt;": "<", "&gt;": ">", "&amp;": "&" };

const python = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";
const server = spawn(python, ["-m", "harness.pages"], { stdio: ["pipe", "pipe", "inherit"] });
const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
const site = (await lines.next()).value;
after(() => server.stdin.end());

/** The address of a new game. The set-up is that of `game_address` in harness/pages.py. */
export async function newGame(setUp) {
  server.stdin.write(`${JSON.stringify(setUp)}\n`);
  return (await lines.next()).value;
}

/** The HTML at an address. As in a browser, the scripts then have that page's words and no others. */
export async function visit(address) {
  const html = await (await fetch(new URL(address, site))).text();
  speak(/<html lang="([^"]*)"/.exec(html)[1], /id="words">([^<]*)</.exec(html)[1]);
  return html;
}

/** What the page at an address is given to start from. */
export async function pageAt(address) {
  const html = await visit(address);
  const [, escaped] = /data-page="([^"]*)"/.exec(html);
  return JSON.parse(escaped.replace(/&#?\w+;/g, (escape) => ESCAPES[escape]));
}

/** Make the request of an effect, and return the action that its reply leads to. */
export async function perform({ path, body, then }) {
  const headers = { "content-type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(new URL(path, site), post);
  const reply = await response.json();
  return response.ok ? then(reply) : { type: "rejected", message: reply.error.message };
}

/** The actions of a stream's news, until nothing is due. */
export async function hear({ path, listen, then }) {
  const heard = [];
  const brief = new URL(path.replace("brief=false", "brief=true"), site);
  await listen(brief, new AbortController().signal, (event) => heard.push(event));
  return heard.filter(({ kind }) => kind === "news").map(then);
}
