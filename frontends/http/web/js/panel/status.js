// How the game stands, and whatever went wrong.
/** @import { Table } from "../state/table.js" */
/** @import { Action } from "../types.js" */
import { isGuest } from "../state/identity.js";
import { button, element, setAttributes, setText } from "../support/dom.js";
import { tr } from "../support/words.js";
import { challengeText } from "./challenge.js";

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
  if (table.connection !== "gone") return table.latest.view.warning;
  return isGuest()
    ? tr("This game is no longer stored.")
    : tr("This game is no longer stored. Start a new game.");
}

/** @param {Table} table */
function nextGameOf({ shown: { view, seat } }) {
  const named = (/** @type {string} */ wanted) => view.menu.find(({ name }) => name === wanted);
  return seat ? named("rematch") : named("new");
}

/**
 * @param {Table} table
 * @param {(action: Action) => unknown} press
 */
function makeAgain(table, press) {
  const again = button({ class: "primary", "data-command": "again" }, () => {
    const next = nextGameOf(table);
    if (next) press(next);
  });
  table.listen(() => {
    const { view, seat } = table.shown;
    const next = nextGameOf(table);
    const onCard = view.card?.buttons.some(({ name }) => name === next?.name);
    setText(again, (seat && next?.title) || tr("Play again"));
    again.hidden = !next || onCard || !isOver(table) || (!seat && view.caption !== "");
  });
  return again;
}

/** @param {Table} table */
const isOver = ({ shown: { view }, analysing }) =>
  view.result_title !== "" && view.ply === view.moves.length && !analysing;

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
  const again = makeAgain(table, press);
  const notes = [status, rating, opening, note, makeRefusal(table), warning];
  const section = element("section", { class: "status" }, toolbar, title, ...notes, again);

  table.listen(() => {
    const { view, opening: named } = table.shown;
    setText(title, view.caption || view.variant_title);
    setText(eco, named?.eco ?? "");
    setText(openingName, named?.name ?? "");
    setText(status, view.status);
    setText(rating, view.rating);
    const news = challengeText(table) ? "" : view.news;
    setText(note, view.remark ? `“${view.remark}”` : news);
    setText(warning, troubleOf(table));
    setAttributes(section, { "data-over": isOver(table) });
  });
  return section;
}
