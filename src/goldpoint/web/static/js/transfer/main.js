// This script imports files that are dropped, chosen or pasted, one after another.

/** @import { Imported } from "../wire.js" */
import { say } from "../runtime/language.js";
import { ask } from "../runtime/requests.js";
import { find, findAll } from "../runtime/dom.js";
import { onFiles } from "../runtime/files.js";
import { queueView } from "./queue.js";
import { chooseSides } from "./sides.js";

const [form, log] = [find("#importer"), find("#imported")];
/** @type {[HTMLInputElement, HTMLTextAreaElement]} */
const [chooser, pasted] = [find("input", form), find("textarea", form)];
const watchReviews = queueView(find("#queue"));
let queue = Promise.resolve();

onFiles(chooser, add);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  add([new File([pasted.value], say("transfer.pasted_text"))]);
});

/** @param {File[]} files */
function add(files) {
  files.forEach((file, index) => {
    const place = { file: file.name, number: index + 1, total: files.length };
    const name = files.length > 1 ? say("transfer.one_of", place) : file.name;
    queue = queue.then(() => importFile(file, name, files.length === 1));
  });
}

/** @param {File} file @param {string} name @param {boolean} isAlone Leaving the page would abandon any others. */
async function importFile(file, name, isAlone) {
  const line = log.appendChild(Object.assign(document.createElement("p"), { className: "check" }));
  /** @param {string} text */
  const show = (text) => {
    line.textContent = `${say("transfer.about_file", { file: name, text })} `;
    line.scrollIntoView({ block: "nearest" });
  };
  try {
    show(say("transfer.reading"));
    /** @type {Imported} */
    let reply = await ask("/app/import", file);
    if (reply.unasked.length) {
      const sides = await chooseSides(reply.unasked, (question, answers) => {
        show(question);
        return choose(line, answers);
      });
      if (sides === null) return show(say("transfer.cancelled"));
      show(say("transfer.reading"));
      reply = await ask(`/app/import?sides=${sides}`, file);
    }
    show(reply.message);
    watchReviews(reply.queued);
    const link = Object.assign(document.createElement("a"), {
      href: reply.opens ?? "/review",
      text: reply.opens ? say("transfer.show_position") : say("transfer.show_games"),
    });
    line.append(link);
    if (!reply.opens) findAll("#no-matches")[0]?.replaceChildren(link.cloneNode(true));
    if (reply.opens && isAlone) location.assign(reply.opens);
  } catch (error) {
    line.classList.add("refused");
    show(/** @type {Error} */ (error).message);
  }
}

/**
 * Offer the answers and Cancel as buttons, and resolve to the choice.
 * @param {HTMLElement} line @param {string[]} answers @returns {Promise<number | null>}
 */
function choose(line, answers) {
  return new Promise((resolve) => {
    /** @param {string} textContent @param {number | null} answer */
    const button = (textContent, answer) =>
      Object.assign(document.createElement("button"), {
        textContent,
        onclick: () => resolve(answer),
      });
    const cancel = Object.assign(button(say("transfer.cancel"), null), { className: "quiet" });
    const buttons = [...answers.map(button), cancel];
    line.append(document.createElement("br"), ...buttons);
    line.scrollIntoView({ block: "nearest" });
    buttons[0].focus();
  });
}
