// This script takes the code off the page once a device has used it, or it has expired.

import { ask } from "../runtime/requests.js";

const BETWEEN_CHECKS_MS = 1500;
const link = document.querySelector("#link")?.textContent;

async function check() {
  try {
    const code = await ask("/app/pairing");
    if (!code || !link?.endsWith(code)) return location.reload();
  } catch {
    // The next check may get through.
  }
  setTimeout(check, BETWEEN_CHECKS_MS);
}

if (link) setTimeout(check, BETWEEN_CHECKS_MS);
