// The types that the game's views share.

/**
 * @import { Context as LoopContext } from "../../runtime/loop.js"
 * @import { State } from "../state.js"
 * @import { Action } from "../update.js"
 * @typedef {LoopContext<State, Action>} Context
 * @typedef {(state: State) => void} View
 */

export {};
