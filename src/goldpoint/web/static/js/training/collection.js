// This script adds position files to a collection, one after another.

import { find } from "../runtime/dom.js";
import { onFiles } from "../runtime/files.js";
import { say } from "../runtime/language.js";
import { ask } from "../runtime/requests.js";

const [form, report] = [find("[data-files]"), find("#report")];

onFiles(find("[type=file]", form), async (files) => {
  report.replaceChildren();
  let isAllWell = true;
  for (const file of files) {
    const [summary, ...faults] = await linesAbout(file);
    /** @param {string} text */
    const about = (text) => say("training.about_file", { file: file.name, text });
    if (summary) addLine(about(summary), "check");
    for (const fault of faults) addLine(about(fault), "check refused");
    isAllWell &&= !faults.length;
  }
  if (isAllWell) return location.assign(location.pathname);
  const link = { href: location.pathname, text: say("training.show_collection") };
  report.append(Object.assign(document.createElement("a"), link));
  report.scrollIntoView({ block: "nearest" });
});

/** Send a file, and list what was added and then what could not be.
 * @param {File} file @returns {Promise<string[]>} */
async function linesAbout(file) {
  try {
    return await ask(form.dataset.files ?? "", file);
  } catch (error) {
    return ["", /** @type {Error} */ (error).message];
  }
}

/** @param {string} textContent @param {string} className */
function addLine(textContent, className) {
  report.append(Object.assign(document.createElement("p"), { textContent, className }));
}
