// A page's loop without a browser, in which the test decides when each reply arrives.

import assert from "node:assert/strict";
import { hear, perform } from "./pages.js";

/** A number is a tap on that point; a word is an action of that type. */
export function actionOf(input) {
  if (typeof input === "number") return { type: "tap", point: input };
  return typeof input === "string" ? { type: input } : input;
}

/** The last part of a request's path, such as "news". */
const nameOf = ({ path }) => path.split("?")[0].split("/").at(-1);

function untilAVerdict(actions) {
  const first = actions.findIndex(({ event }) => event.verdict);
  return first < 0 ? actions : actions.slice(0, first + 1);
}

export class Driver {
  /** `page` has the page's `update`, `effectsOf`, `phaseOf`, `promptOf` and `sceneOf`. */
  constructor(state, page) {
    Object.assign(this, { state, page });
    this.streamKey = page.effectsOf(state).find(({ listen }) => listen)?.key;
  }

  get phase() {
    return this.page.phaseOf(this.state);
  }

  get prompt() {
    return this.page.promptOf(this.state);
  }

  get scene() {
    return this.page.sceneOf(this.state);
  }

  /** A stream counts only if it is new or has something due, and after any command. */
  get effects() {
    const isIdle = ({ listen, key, isAwaited }) =>
      listen && (this.state.connection.command || (!isAwaited && key === this.streamKey));
    return this.page.effectsOf(this.state).filter((effect) => !isIdle(effect));
  }

  /** The names of the requests that the page is waiting for. */
  get requests() {
    return this.effects.filter((effect) => effect.path).map(nameOf);
  }

  request(name) {
    const effect = this.effects.find((each) => each.path && nameOf(each) === name);
    assert.ok(effect, `The page asks for [${this.requests}], and not for ${name}`);
    return effect;
  }

  act(...inputs) {
    this.state = inputs.map(actionOf).reduce(this.page.update, this.state);
    return this;
  }

  /** Have the server answer these requests in turn. Returns the action of the last reply. */
  async receive(...names) {
    let action;
    for (const name of names) action = await this.answer(this.request(name), untilAVerdict);
    return action;
  }

  /** Answer one request. Of a stream's news, `heard` chooses what reaches the page. */
  async answer(effect, heard = (actions) => actions) {
    const actions = effect.listen ? heard(await hear(effect)) : [await perform(effect)];
    let action = actions.at(-1);
    assert.notEqual(action.type, "rejected", action.message);
    if (effect.listen) this.streamKey = effect.key;
    this.act(...actions);
    if (action.type === "acknowledged") this.act((action = await this.bareNews()));
    return action;
  }

  /** The news of a game as it stands, before the server has done any work that is due. */
  bareNews() {
    const event = (game) => ({ kind: "news", game, verdict: null, is_late: false });
    const then = (game) => ({ type: "event", event: event(game) });
    return perform({ path: `/app/games/${this.state.game.id}`, then });
  }

  /** Answer every request and end every timer, until the page waits for a person. */
  async settle() {
    for (let count = 0; this.effects.length; count++) {
      assert.ok(count < 100, "The page never comes to rest");
      const [effect] = this.effects;
      if (effect.path) await this.answer(effect);
      else this.act(effect.then());
    }
    return this;
  }
}
