/** @import { FriendsView } from "../../wire.js" */
/** @import { View } from "./view.js" */
import { SIDES } from "../../board/stacks.js";
import { find, findAll, onChange } from "../../runtime/dom.js";
import { say } from "../../runtime/language.js";
import { ask } from "../../runtime/requests.js";
import { isYours } from "../seats.js";

/**
 * Make the views that a game between friends adds, such as who is there and the tab's title.
 * @param {FriendsView} friends @returns {View[]}
 */
export function friendsViews({ match_id }) {
  const watchers = findAll("#watchers").map((root) => watchersView(root, match_id));
  return [presenceView, titleView(), leavingView(match_id), ...watchers];
}

/** @type {View} */
function presenceView({ game, connection: { present, trouble } }) {
  // Whoever has gone on to a rematch is not away.
  const isKnown = present !== null && !trouble && !game.friends?.has_sequel;
  for (const side of SIDES) {
    for (const mark of findAll(`.player.${side} .presence`)) {
      const isHere = Boolean(present?.includes(side));
      const text = isHere ? say("game.friends.here") : say("game.friends.away");
      mark.classList.toggle("here", isKnown && isHere);
      mark.classList.toggle("away", isKnown && !isHere);
      mark.title = find("span", mark).textContent = isKnown ? text : "";
    }
  }
}

/** @returns {View} */
function titleView() {
  const usual = document.title;
  const show = onChange((/** @type {string} */ title) => (document.title = title));
  return ({ game }) => {
    const awaited = !game.friends?.is_judging && game.friends?.awaited;
    show(
      awaited && isYours(game, awaited) ? say("game.friends.your_turn", { title: usual }) : usual,
    );
  };
}

/** Leave the page once the game is closed to this viewer, or is no longer between friends.
 * @param {string} matchId @returns {View} */
function leavingView(matchId) {
  const leave = onChange((/** @type {string | null} */ address) => {
    if (address) location.replace(address);
  });
  return ({ game, connection }) => {
    if (connection.isShutOut) leave(`/join/${matchId}`);
    else leave(game.friends ? null : `/games/${game.id}`);
  };
}

/** @param {HTMLElement} root @param {string} matchId @returns {View} */
function watchersView(root, matchId) {
  /** @type {HTMLInputElement} */
  const box = find("[type=checkbox]", root);
  const note = find(".aside", root);
  box.addEventListener("change", async () => {
    try {
      await ask(`/app/matches/${matchId}/watchers`, { is_allowed: box.checked });
    } catch (error) {
      [box.checked, note.textContent] = [!box.checked, /** @type {Error} */ (error).message];
    }
  });
  const show = onChange((/** @type {boolean} */ allows, /** @type {boolean} */ isOpen) => {
    box.checked = allows;
    note.textContent = whoMayWatch(allows, isOpen);
  });
  return ({ game: { friends } }) =>
    friends && show(friends.allows_watchers, friends.may_be_watched);
}

/** @param {boolean} allows The viewer's own leave. @param {boolean} isOpen */
function whoMayWatch(allows, isOpen) {
  if (isOpen) return say("game.friends.anyone_watches");
  return allows ? say("game.friends.nobody_watches_yet") : say("game.friends.nobody_watches");
}
