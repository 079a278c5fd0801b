// Adding position files to a collection, one after another.

import { find } from "../runtime/dom.js";
import { onFiles } from "../runtime/files.js";
import { ask } from "../runtime/requests.js";
import * as words from "./words.js";

const [form, report] = [find("[data-files]"), find("#report")];

onFiles(find("[type=file]", form), async (files) => {
  report.replaceChildren();
  let isAllWell = true;
  for (const file of files) {
    const [summary, ...faults] = await linesAbout(file);
    if (summary) say(words.aboutFile(file.name, summary), "check");
    for (const fault of faults) say(words.aboutFile(file.name, fault), "check refused");
    isAllWell &&= !faults.length;
  }
  if (isAllWell) return location.assign(location.pathname);
  const link = { href: location.pathname, text: words.SHOW_COLLECTION };
  report.append(Object.assign(document.createElement("a"), link));
  report.scrollIntoView({ block: "nearest" });
});

/** What was added, and then what could not be. @param {File} file @returns {Promise<string[]>} */
async function linesAbout(file) {
  try {
    return await ask(form.dataset.files ?? "", file);
  } catch (error) {
    return ["", /** @type {Error} */ (error).message];
  }
}

/** @param {string} textContent @param {string} className */
function say(textContent, className) {
  report.append(Object.assign(document.createElement("p"), { textContent, className }));
}
