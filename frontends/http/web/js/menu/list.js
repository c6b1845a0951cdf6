// Any list of the host's, as a dialog: cards if its rows can be acted on, and otherwise a table.
/** @import { Table } from "../state/table.js" */
/** @import { Action, List, Row } from "../types.js" */
/** @import { take } from "./actions.js" */
import { Dialog } from "../dialogs/dialog.js";
import { card } from "../dialogs/fields.js";
import * as api from "../state/api.js";
import { button, element, setEnabled } from "../support/dom.js";
import { hasIcon, icon } from "../support/icons.js";
import { capitalised, tr } from "../support/words.js";
import { makeProgress, setProgress } from "../tutor/progress.js";

/** @typedef {(action: Action, row?: Row) => unknown} OnPress */

/** @type {(columns: List["columns"], row: Row) => string} */
const titleOf = (columns, { cells }) => cells[columns.findIndex(({ role }) => role === "title")];

/** @param {Row} row */
const isFinished = ({ done, total }) => total > 0 && done === total;

/**
 * @param {List} list
 * @param {Row[]} rows
 */
function tableOf({ columns }, rows) {
  /** @type {(tag: "th" | "td", texts: string[]) => HTMLElement} */
  const line = (tag, texts) =>
    element("tr", {}, ...texts.map((text, i) => element(tag, { class: columns[i].role }, text)));
  const titles = columns.map(({ title }) => title);
  return element(
    "table",
    {},
    element("thead", {}, line("th", titles)),
    element("tbody", {}, ...rows.map(({ cells }) => line("td", cells.map(capitalised)))),
  );
}

/**
 * @param {Row} row
 * @param {number} number
 */
function ringOf(row, number) {
  const face = isFinished(row) ? icon("tick") : String(number);
  const ring = element("span", { class: "ring", "aria-hidden": "true" }, face);
  ring.style.setProperty("--share", String(row.done / row.total));
  return ring;
}

/**
 * @param {List} list
 * @param {Row} row
 * @param {OnPress} onPress
 */
function itemOf({ columns, rows, row_actions: [first, ...others] }, row, onPress) {
  const title = titleOf(columns, row);
  const details = columns.flatMap(({ role, title: heading }, i) => {
    if (role === "title" || !row.cells[i]) return [];
    return role === "number" ? `${heading}: ${row.cells[i]}` : capitalised(row.cells[i]);
  });
  const attributes = { "aria-current": row.current && "true", "data-fault": row.fault !== "" };
  const main = card(attributes, title, row.fault || details.join(" · "), () => onPress(first, row));
  setEnabled(main, first.enabled && !row.fault);
  if (row.total > 0) main.prepend(ringOf(row, rows.indexOf(row) + 1));
  const rest = others.map((action) => {
    const name = `${action.title}: ${title}`;
    const face = hasIcon(action.icon) ? icon(action.icon) : action.label;
    const look = { class: "quiet", "aria-label": name, title: action.title };
    const node = button(look, () => onPress(action, row), face);
    return setEnabled(node, action.enabled);
  });
  return element("li", { "data-row": row.id, "data-finished": isFinished(row) }, main, ...rest);
}

/**
 * @param {List} list
 * @param {OnPress} onPress
 */
function contentOf(list, onPress) {
  const { rows } = list;
  if (rows.length === 0) return [element("p", { class: "empty" }, list.empty)];
  const total = rows.filter((row) => row.total > 0).length;
  const finished = rows.filter(isFinished).length;
  const progress = element(
    "div",
    { hidden: total === 0 },
    element("p", { class: "description" }, tr("Finished: {1} of {2}", finished, total)),
    setProgress(makeProgress(), finished, total),
  );
  const sections = [...Map.groupBy(rows, (row) => row.section)].map(([heading, members]) =>
    element(
      "section",
      {},
      heading && element("h3", {}, heading),
      list.row_actions.length === 0
        ? tableOf(list, members)
        : element("ul", { class: "cards" }, ...members.map((row) => itemOf(list, row, onPress))),
    ),
  );
  return [progress, ...sections];
}

/**
 * The list's own actions, and in a course the way on.
 * @param {List} list
 * @param {OnPress} onPress
 */
function footerOf({ rows, actions, row_actions: [first], columns }, onPress) {
  /** @type {(action: Action, title: string, row?: Row) => HTMLElement} */
  const buttonOf = (action, title, row) => {
    const look = { class: (action.main || row !== undefined) && "primary" };
    const node = button(look, () => onPress(action, row), title);
    return setEnabled(node, action.enabled);
  };
  const next = first && rows.find((row) => row.current && row.total > 0);
  return [
    ...actions.map((action) => buttonOf(action, action.title)),
    next && buttonOf(first, `${first.title}: ${titleOf(columns, next)}`, next),
  ];
}

/**
 * @param {Table} table
 * @param {string} name
 * @param {typeof take} takeAction
 * @param {Blob} [pgn] the file whose games it lists
 */
export async function showList(table, name, takeAction, pgn) {
  const read = (after = "") => api.readList(table.latest.id, name, after, pgn);
  let list = await read();
  if (Dialog.isOpen(name)) return;
  const dialog = new Dialog(name, list.title);

  /** @param {number} place of the row to focus, as far as which it reads on */
  async function draw(place) {
    while (list.next && list.rows.length <= place) {
      const page = await read(list.next);
      list = { ...page, rows: [...list.rows, ...page.rows] };
    }
    const showMore = () => dialog.attempt(() => draw(list.rows.length));
    const more = list.next && button({}, showMore, tr("Show more"));
    dialog.show([...contentOf(list, press), more], footerOf(list, press));
    const items = [...dialog.body.querySelectorAll("li")];
    (items[place] ?? items.at(-1))?.querySelector("button")?.focus();
  }

  /** @type {OnPress} */
  const press = (action, row) =>
    dialog.attempt(async () => {
      if (!(await takeAction(table, action, { subject: row?.id, pgn }))) return;
      if (!row || action === list.row_actions[0]) return dialog.close();
      const place = list.rows.indexOf(row);
      list = await read();
      await draw(place);
    });

  if (list.row_actions.length === 0) dialog.body.tabIndex = 0;
  const current = list.rows.findIndex((row) => row.current);
  await draw(Math.max(current, 0));
}
