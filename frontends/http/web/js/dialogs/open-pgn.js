// Opening a game from a PGN file or pasted text.
/** @import { Table } from "../state/table.js" */
import { take } from "../menu/actions.js";
import * as api from "../state/api.js";
import { button, element } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { labelled } from "./fields.js";

/** @param {Table} table */
export function showOpenPgn(table) {
  const dialog = new Dialog("open", tr("Open PGN"));
  const text = element("textarea", { name: "pgn", rows: 8, required: true, spellcheck: "false" });
  const file = element("input", { type: "file", accept: ".pgn,.txt", hidden: true });

  /** @param {Blob} pgn a file goes as bytes, for the server to decode */
  async function read(pgn) {
    if (table.connection === "gone") await table.startAfresh();
    const { name, rows, row_actions } = await api.readList(table.latest.id, "pgn-games", {}, pgn);
    if (rows.length > 1) await take(table, { name, kind: "list" }, { pgn });
    else await take(table, row_actions[0], { subject: rows[0].id, pgn });
    dialog.close();
  }

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen) await dialog.attempt(() => read(chosen));
    file.value = "";
  });
  const choose = button(
    { "data-command": "file" },
    () => file.click(),
    icon("open"),
    tr("Choose a file…"),
  );
  dialog.show(
    [choose, file, labelled(tr("Or paste a game"), text)],
    [dialog.cancelButton(), dialog.submitButton(tr("Open"), () => read(new Blob([text.value])))],
  );
}
