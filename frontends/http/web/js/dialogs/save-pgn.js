// The game as PGN, to copy or to save.
/** @import { State } from "../types.js" */
import * as api from "../state/api.js";
import { button, element } from "../support/dom.js";
import { download } from "../support/download.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";
import { Dialog } from "./dialog.js";

/** @param {State} state */
export function showSavePgn({ id, variant }) {
  const dialog = new Dialog("pgn", tr("The game as PGN"));
  const text = element("textarea", { name: "pgn", rows: 12, readonly: true, "aria-label": "PGN" });
  const outcome = element("p", { class: "description outcome", role: "status" });

  // Over plain HTTP from another machine, a page has no clipboard object.
  async function copy() {
    try {
      await navigator.clipboard.writeText(text.value);
      outcome.textContent = tr("Copied.");
    } catch {
      text.select();
      outcome.textContent = document.execCommand("copy")
        ? tr("Copied.")
        : tr("Copy the selected text.");
    }
  }

  const save = () =>
    download(new File([text.value], `${variant}-${id}.pgn`, { type: "application/x-chess-pgn" }));

  dialog.show([text]);
  dialog.attempt(async () => {
    text.value = await api.readPgn(id);
    dialog.show(
      [text],
      [
        outcome,
        button({ "data-command": "copy" }, copy, icon("copy"), tr("Copy")),
        button(
          { class: "primary", "data-command": "download" },
          save,
          icon("save"),
          tr("Save to a file"),
        ),
      ],
    );
    dialog.element.querySelector("footer")?.querySelector("button")?.focus();
  });
}
