// A page's loop without a browser, in which the test decides when each reply arrives.

import assert from "node:assert/strict";
import { perform } from "./pages.js";

/** A number is a tap on that point; a word is an action of that type. */
export function actionOf(input) {
  if (typeof input === "number") return { type: "tap", point: input };
  return typeof input === "string" ? { type: input } : input;
}

/** The last part of a request's path, such as "news". */
const nameOf = ({ path }) => path.split("?")[0].split("/").at(-1);

export class Driver {
  /** `page` has the page's `update`, `effectsOf`, `phaseOf`, `promptOf` and `sceneOf`. */
  constructor(state, page) {
    Object.assign(this, { state, page });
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

  /** Less the wait for a finished game's review, which no test need sit through. */
  get effects() {
    return this.page.effectsOf(this.state).filter(({ key }) => !key.startsWith("review"));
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
    for (const name of names) {
      action = await perform(this.request(name));
      assert.notEqual(action.type, "rejected", action.message);
      this.act(action);
    }
    return action;
  }

  /** Answer every request and end every timer, until the page waits for a person. */
  async settle() {
    for (let count = 0; this.effects.length; count++) {
      assert.ok(count < 100, "The page never comes to rest");
      const [effect] = this.effects;
      if (effect.path) await this.receive(nameOf(effect));
      else this.act(effect.then());
    }
    return this;
  }
}
