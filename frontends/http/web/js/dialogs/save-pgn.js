// The game as PGN, to copy or to save.
/** @import { State } from "../types.js" */
import * as api from "../state/api.js";
import { copyControls } from "../support/clipboard.js";
import { button, element } from "../support/dom.js";
import { download } from "../support/download.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";
import { Dialog } from "./dialog.js";

/** @param {State} state */
export function showSavePgn({ id, variant }) {
  const dialog = new Dialog("pgn", tr("The game as PGN"));
  const text = element("textarea", { name: "pgn", rows: 12, readonly: true, "aria-label": "PGN" });
  const save = () =>
    download(new File([text.value], `${variant}-${id}.pgn`, { type: "application/x-chess-pgn" }));

  dialog.show([text]);
  dialog.attempt(async () => {
    text.value = await api.readPgn(id);
    dialog.show(
      [text],
      [
        ...copyControls(text),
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
