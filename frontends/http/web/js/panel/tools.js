// The buttons under the moves, and the field for typing one.
/** @import { Table } from "../state/table.js" */
import { button, element, setEnabled } from "../support/dom.js";
import { icon, iconButton } from "../support/icons.js";
import { tr } from "../support/words.js";

/**
 * @param {Table} table
 * @param {() => unknown} onFlip
 */
export function makeTools(table, onFlip) {
  const back = [
    iconButton("first", tr("Start of the game"), () => table.goTo(0)),
    iconButton("previous", tr("Previous move"), () => table.step(-1)),
  ];
  const forth = [
    iconButton("next", tr("Next move"), () => table.step(1)),
    iconButton("last", tr("Last move"), () => table.goTo(Infinity)),
  ];
  const undo = button(
    { class: "quiet", "data-command": "undo" },
    () => table.undo(),
    icon("undo"),
    tr("Undo"),
  );

  table.listen(() => {
    const { ply } = table.shown.view;
    for (const step of back) setEnabled(step, ply > 0);
    for (const step of forth) setEnabled(step, ply < table.latest.view.ply);
    setEnabled(undo, table.latest.view.can_undo);
  });
  return element(
    "div",
    { class: "tools" },
    undo,
    ...back,
    ...forth,
    iconButton("flip", tr("Flip board"), onFlip),
  );
}

/**
 * @param {Table} table
 * @param {() => unknown} onExport
 */
export function makeMoveEntry(table, onExport) {
  const field = element("input", {
    id: "typed-move",
    "aria-label": tr("Type a move"),
    placeholder: tr("Type a move"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const play = iconButton("enter", tr("Play the move"), () => form.requestSubmit());
  const save = button(
    { class: "quiet", "aria-label": tr("Save or copy PGN"), "data-command": "save" },
    onExport,
    icon("save"),
    "PGN",
  );
  const form = element("form", { class: "entry" }, element("div", {}, field, play), save);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = field.value;
    if (!typed.trim()) return;
    field.value = "";
    if ((await table.play(typed.trim())) || field.value) return;
    field.value = typed;
    field.select();
  });
  return form;
}
