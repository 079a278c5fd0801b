// Importing files that are dropped, chosen or pasted, one after another.

/** @import { Imported } from "../wire.js" */
import { ask } from "../runtime/requests.js";
import { find } from "../runtime/dom.js";
import * as words from "./words.js";

const [form, log] = [find("#importer"), find("#imported")];
/** @type {[HTMLInputElement, HTMLTextAreaElement]} */
const [chooser, pasted] = [find("input", form), find("textarea", form)];
let queue = Promise.resolve();

chooser.addEventListener("change", () => {
  add([...(chooser.files ?? [])]);
  chooser.value = "";
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  add([new File([pasted.value], words.PASTED_TEXT)]);
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  add([...event.dataTransfer.files]);
});

/** @param {File[]} files */
function add(files) {
  for (const file of files) queue = queue.then(() => importFile(file));
}

/** @param {File} file */
async function importFile(file) {
  const line = log.appendChild(Object.assign(document.createElement("p"), { className: "check" }));
  /** @param {string} text */
  const say = (text) => {
    line.textContent = `${words.aboutFile(file.name, text)} `;
    line.scrollIntoView({ block: "nearest" });
  };
  try {
    say(words.READING);
    /** @type {Imported} */
    let reply = await ask("/app/import", file);
    say(reply.message);
    if (reply.players.length) {
      reply = await ask(`/app/import?side=${await chooseSide(line, reply.players)}`, file);
      say(reply.message);
    }
    line.append(
      Object.assign(document.createElement("a"), { href: "/games", text: words.SHOW_GAMES }),
    );
  } catch (error) {
    line.classList.add("refused");
    say(/** @type {Error} */ (error).message);
  }
}

/** @param {HTMLElement} line @param {string[]} players @returns {Promise<string>} */
function chooseSide(line, players) {
  return new Promise((resolve) => {
    const buttons = ["white", "black"].map((side, index) =>
      Object.assign(document.createElement("button"), {
        textContent: players[index],
        onclick: () => resolve(side),
      }),
    );
    line.append(...buttons);
    line.scrollIntoView({ block: "nearest" });
    buttons[0].focus();
  });
}
