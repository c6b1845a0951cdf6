// The field for typing a move.
/** @import { Table } from "../state/table.js" */
import { VERBATIM } from "../dialogs/fields.js";
import { element } from "../support/dom.js";
import { iconButton } from "../support/icons.js";
import { tr } from "../support/words.js";

/** @param {Table} table */
export function makeMoveEntry(table) {
  const field = element("input", {
    id: "typed-move",
    "aria-label": tr("Type a move"),
    placeholder: tr("Type a move"),
    enterkeyhint: "go",
    ...VERBATIM,
  });
  const play = iconButton("enter", tr("Play the move"), () => form.requestSubmit());
  const form = element("form", {}, field, play);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = field.value;
    if (!typed.trim()) return;
    field.value = "";
    if ((await table.play(typed.trim())) || field.value) return;
    field.value = typed;
    field.select();
  });
  table.listen(() => (form.hidden = table.latest.seat?.side === null && !table.analysing));
  return form;
}
