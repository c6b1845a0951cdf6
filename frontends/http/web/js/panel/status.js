// How the game stands, and whatever went wrong.
/** @import { Table } from "../state/table.js" */
/** @import { Action } from "../types.js" */
import { button, element, setAttributes, setText } from "../support/dom.js";
import { tr } from "../support/words.js";

const READING_MS = 6000;

/**
 * On a phone it floats over the header, and so must go once it has been read.
 * @param {Table} table
 */
function makeRefusal(table) {
  const refusal = element("p", { id: "refusal", class: "problem", role: "alert" });
  let count = 0;
  let timer = 0;
  table.listen(() => {
    setText(refusal, table.refusal);
    if (table.refusalCount === count) return;
    count = table.refusalCount;
    clearTimeout(timer);
    setAttributes(refusal, { "data-read": false });
    timer = setTimeout(() => setAttributes(refusal, { "data-read": true }), READING_MS);
  });
  return refusal;
}

/** @param {Table} table */
function troubleOf(table) {
  if (table.connection === "broken") return tr("The connection is lost. Reconnecting…");
  if (table.connection === "gone") return tr("This game is no longer stored. Start a new game.");
  return table.latest.view.warning;
}

/**
 * @param {Table} table
 * @param {(action: Action) => unknown} press
 * @param {HTMLElement} toolbar that leads out of an analysis
 */
export function makeStatus(table, press, toolbar) {
  const title = element("h2", { id: "game-title" });
  const [eco, openingName] = [element("b"), element("span", { lang: "en" })];
  const opening = element("p", { id: "opening" }, eco, openingName);
  const status = element("p", { id: "status" });
  const rating = element("p", { id: "rating" });
  const note = element("p", { id: "note" });
  const warning = element("p", { id: "warning", class: "warning", role: "alert" });
  const startAgain = () => table.shown.view.menu.filter((a) => a.name === "new").forEach(press);
  const again = button({ class: "primary" }, startAgain, tr("Play again"));
  const notes = [status, rating, opening, note, makeRefusal(table), warning];
  const section = element("section", { class: "status" }, toolbar, title, ...notes, again);

  table.listen(() => {
    const { view, opening: named } = table.shown;
    const over = view.result_title !== "" && view.ply === view.moves.length && !table.analysing;
    setText(title, view.caption || view.variant_title);
    setText(eco, named?.eco ?? "");
    setText(openingName, named?.name ?? "");
    setText(status, view.status);
    setText(rating, view.rating);
    setText(note, view.remark ? `“${view.remark}”` : view.news);
    setText(warning, troubleOf(table));
    note.hidden = table.refusal !== "";
    again.hidden = !over || view.caption !== "";
    setAttributes(section, { "data-over": over });
  });
  return section;
}
