// Wins, losses and draws.
/** @import { RecordLine } from "../types.js" */
import * as api from "../state/api.js";
import { element } from "../support/dom.js";
import { capitalised, sideTitle, tr } from "../support/words.js";
import { Dialog } from "./dialog.js";

/**
 * The last three columns are counts.
 * @param {string} caption
 * @param {string[]} headings
 * @param {(string | number | undefined)[][]} rows
 */
function tableOf(caption, headings, rows) {
  return (
    rows.length > 0 &&
    element(
      "table",
      { class: "record" },
      element("caption", {}, caption),
      element(
        "thead",
        {},
        element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text))),
      ),
      element(
        "tbody",
        {},
        ...rows.map((row) =>
          element("tr", {}, ...row.map((value) => element("td", {}, capitalised(String(value))))),
        ),
      ),
    )
  );
}

/** @param {RecordLine[]} lines */
function contentOf(lines) {
  if (lines.length === 0)
    return [
      element(
        "p",
        { class: "empty" },
        tr("Nothing yet. A game counts once it is played to its end."),
      ),
    ];
  const computer = lines
    .filter((line) => line.opponent === "computer")
    .map((line) => [
      line.variant_title,
      line.opponent_title,
      sideTitle(line.colour),
      line.wins,
      line.losses,
      line.draws,
    ]);
  const people = lines
    .filter((line) => line.opponent === "human")
    .map((line) => [line.variant_title, line.white, line.black, line.draws]);
  return [
    tableOf(
      tr("Against the computer"),
      [tr("Game"), tr("Opponent"), tr("My colour"), tr("Wins"), tr("Losses"), tr("Draws")],
      computer,
    ),
    tableOf(
      tr("Two players"),
      [tr("Game"), tr("White wins"), tr("Black wins"), tr("Draws")],
      people,
    ),
  ];
}

export function showRecord() {
  const dialog = new Dialog("record", tr("Record"));
  dialog.body.tabIndex = 0;
  dialog.show([]);
  dialog.attempt(async () =>
    dialog.body.append(...contentOf(await api.record()).filter((part) => part !== false)),
  );
}
