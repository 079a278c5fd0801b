// The page that waits for a friend to accept.

import { find } from "../runtime/dom.js";
import { Rejection, ask } from "../runtime/requests.js";
import { followMatch } from "../runtime/stream.js";

const link = find("#inviting").dataset.link ?? "";

followMatch(link, async ({ kind }) => {
  if (kind === "change" && (await isSettled())) location.replace(location.pathname);
});

/** Whether the invitation has been accepted, or withdrawn from another window. */
async function isSettled() {
  try {
    return !(await ask(`/app/invitations/${link}`)).is_open;
  } catch (error) {
    return error instanceof Rejection;
  }
}
