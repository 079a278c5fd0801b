// Game pages to drive.

import { effectsOf } from "#js/game/effects.js";
import { phaseOf } from "#js/game/phase.js";
import { promptOf } from "#js/game/prompt.js";
import { sceneOf } from "#js/game/scene.js";
import { initialState } from "#js/game/state.js";
import { update } from "#js/game/update.js";
import { Driver } from "./driver.js";
import { newGame, pageAt } from "./pages.js";

export const drive = (page) =>
  new Driver(initialState(page), { update, effectsOf, phaseOf, promptOf, sceneOf });

export const openGame = async (setUp) => drive(await pageAt(await newGame(setUp)));

/** The same game after a reload, or in another window. */
export const reopen = async ({ state }) => drive(await pageAt(`/games/${state.game.id}`));

export const set = (changes) => ({ type: "set", changes });
