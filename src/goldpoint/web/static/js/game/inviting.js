// This page waits for a friend to accept an invitation.

import { find } from "../runtime/dom.js";
import { Rejection, ask } from "../runtime/requests.js";

const LOOK_AGAIN_MS = 1000;
const link = find("#inviting").dataset.link ?? "";

while (!(await isSettled())) await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
location.replace(location.pathname);

/** Tell whether the invitation has been accepted, or withdrawn from another window. */
async function isSettled() {
  try {
    return !(await ask(`/app/invitations/${link}`)).is_open;
  } catch (error) {
    return error instanceof Rejection;
  }
}
