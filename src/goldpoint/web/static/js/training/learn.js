// In the Learn page's table of openings, choosing a row shows its play under it.

import { createBoard } from "../board/board.js";
import { diagramScene } from "../board/scenes.js";
import { around, find, findAll } from "../runtime/dom.js";

const table = find("#openings");
const shown = Object.assign(document.createElement("tr"), { className: "shown" });
const cell = Object.assign(shown.insertCell(), { colSpan: 3 });
const board = createBoard(cell.appendChild(document.createElement("div")));

table.addEventListener("click", (event) => {
  const row = around(event, "[data-play]");
  if (!row) return;
  const isOpen = row.nextElementSibling === shown;
  for (const button of findAll("button", table))
    button.ariaPressed = `${!isOpen && row.contains(button)}`;
  if (isOpen) return shown.remove();
  row.after(shown);
  board.show(diagramScene(JSON.parse(row.dataset.play ?? "")));
  shown.scrollIntoView({ block: "nearest" });
});
