// Any list of the host's, as a dialog: cards if its rows can be acted on, and otherwise a table.
/** @import { Table } from "../state/table.js" */
/** @import { Action, Details, Field, List, Row, Values } from "../types.js" */
/** @import { take } from "./actions.js" */
import { Dialog } from "../dialogs/dialog.js";
import { card, valuesOf } from "../dialogs/fields.js";
import * as api from "../state/api.js";
import { button, element, fill, setEnabled } from "../support/dom.js";
import { hasIcon, icon } from "../support/icons.js";
import { capitalised, tr } from "../support/words.js";
import { makeProgress, setProgress } from "../tutor/progress.js";
import { makeFilters } from "./filters.js";
import { foldOf } from "./fold.js";
import { graphOf } from "./list-graph.js";

const NO_FIGURE = "–";

/** @typedef {(action: Action, row?: Row) => unknown} OnPress */

/** @type {(columns: List["columns"], row: Row) => string} */
const titleOf = (columns, { cells }) => cells[columns.findIndex(({ role }) => role === "title")];

/** @type {(columns: List["columns"], row: Row) => string} */
const detailsOf = (columns, { cells }) =>
  columns
    .flatMap(({ role, title }, i) => {
      if (role === "title" || ["", NO_FIGURE].includes(cells[i])) return [];
      return role === "number" ? `${title}: ${cells[i]}` : capitalised(cells[i]);
    })
    .join(" · ");

/** @param {Row} row */
const isFinished = ({ done, total }) => total > 0 && done === total;

/**
 * @param {List} list
 * @param {Row[]} rows
 */
export function tableOf({ columns }, rows) {
  /** @type {(tag: "th" | "td", texts: string[]) => HTMLElement} */
  const line = (tag, texts) =>
    element("tr", {}, ...texts.map((text, i) => element(tag, { class: columns[i].role }, text)));
  const titles = columns.map(({ title }) => title);
  const headed = titles.some(Boolean);
  return element(
    "table",
    { class: !headed && "figures" },
    headed && element("thead", {}, line("th", titles)),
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
  const details = row.fault || detailsOf(columns, row);
  const attributes = { "aria-current": row.current && "true", "data-fault": row.fault !== "" };
  const main = card(attributes, title, details, () => onPress(first, row));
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
  const { rows, folds } = list;
  if (rows.length === 0) return [element("p", { class: "empty" }, list.empty)];
  const total = rows.filter((row) => row.total > 0).length;
  const finished = rows.filter(isFinished).length;
  const progress = element(
    "div",
    { hidden: total === 0 },
    element("p", { class: "description" }, tr("Finished: {1} of {2}", finished, total)),
    setProgress(makeProgress(), finished, total),
  );
  const draw = (/** @type {Row[]} */ members) =>
    list.row_actions.length === 0
      ? tableOf(list, members)
      : element("ul", { class: "cards" }, ...members.map((row) => itemOf(list, row, onPress)));
  if (folds.length > 0)
    return [progress, element("div", {}, ...folds.map((fold) => foldOf(fold, rows, draw)))];
  const sections = [...Map.groupBy(rows, (row) => row.section)].map(([heading, members]) =>
    element("section", {}, heading && element("h3", {}, heading), draw(members)),
  );
  return [list.graph && graphOf(list.graph), progress, ...sections];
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

class ListDialog {
  #list;
  #read;
  #take;
  #place;
  #rows = element("div", { class: "rows" });
  /** @type {Field[]} as they are filled in now */
  #filters;
  #controls;
  #searching = false;

  /**
   * @param {List} list its first page
   * @param {(query: Values) => Promise<List>} read
   * @param {(action: Action, row?: Row) => Promise<boolean>} takeAction
   * @param {() => string} place what is on the table; the list closes if a form changes that
   */
  constructor(list, read, takeAction, place) {
    this.#place = place;
    this.#list = list;
    this.#read = read;
    this.#take = takeAction;
    this.#filters = list.filters;
    this.#controls = list.filters.length > 0 && makeFilters(list.filters, () => this.#search());
    this.dialog = new Dialog(list.name, list.title);
  }

  async show() {
    const { rows, row_actions } = this.#list;
    if (row_actions.length === 0) this.dialog.body.tabIndex = 0;
    this.dialog.show([this.#controls, this.#rows]);
    await this.#showRow(Math.max(rows.findIndex((row) => row.current), 0));
    // On a phone, the keyboard would cover the list.
    if (this.#controls && matchMedia("(hover: hover)").matches)
      this.#controls.querySelector("input")?.focus({ preventScroll: true });
  }

  #draw() {
    const { dialog } = this;
    const list = this.#list;
    /** @type {OnPress} */
    const press = (action, row) => dialog.attempt(() => this.#press(action, row));
    const showMore = () => dialog.attempt(() => this.#showRow(list.rows.length));
    fill(this.#rows, ...contentOf(list, press), list.next && button({}, showMore, tr("Show more")));
    dialog.setButtons(footerOf(list, press));
  }

  /** @param {number} place of the row to focus, as far as which it reads on */
  async #showRow(place) {
    while (this.#list.next && this.#list.rows.length <= place) {
      const before = this.#list;
      const page = await this.#read({ ...valuesOf(this.#filters), after: before.next });
      if (this.#list !== before) return;
      this.#list = { ...page, rows: [...before.rows, ...page.rows] };
    }
    this.#draw();
    const items = [...this.#rows.querySelectorAll("li")];
    (items[place] ?? items.at(-1))?.querySelector("button")?.focus();
  }

  /** What is typed while one search is on its way is caught up with in the next. */
  async #search() {
    if (this.#searching) return;
    this.#searching = true;
    const entered = () => JSON.stringify(valuesOf(this.#filters));
    try {
      for (let asked = ""; asked !== entered(); ) {
        asked = entered();
        this.#list = await this.#read(valuesOf(this.#filters));
        this.#draw();
        this.dialog.body.scrollTo(0, 0);
        this.dialog.complain("");
      }
    } catch (error) {
      this.dialog.complain(error);
    }
    this.#searching = false;
  }

  /**
   * @param {Action} action
   * @param {Row} [row]
   */
  async #press(action, row) {
    const before = this.#place();
    if (!(await this.#take(action, row))) return;
    const leaves =
      action.kind === "plain"
        ? !row || action === this.#list.row_actions[0]
        : (!row && action.kind === "list") || this.#place() !== before;
    if (leaves) return this.dialog.close();
    const place = row ? this.#list.rows.indexOf(row) : 0;
    this.#list = await this.#read(valuesOf(this.#filters));
    await this.#showRow(place);
  }
}

/**
 * @param {Table} table
 * @param {string} name
 * @param {typeof take} takeAction
 * @param {Details} details the file whose games it lists, or the row that it is about
 * @returns {Promise<void>} once it is shown; or, for a row's, once it is closed
 */
export async function showList(table, name, takeAction, { pgn, subject }) {
  const read = (/** @type {Values} */ query) =>
    api.readList(table.latest.id, name, { ...query, subject, ply: table.askedPly }, pgn);
  const list = await read({});
  if (Dialog.isOpen(list.name)) return;
  const shown = new ListDialog(
    list,
    read,
    (action, row) => {
      const about = row ? [titleOf(list.columns, row), detailsOf(list.columns, row)] : [];
      return takeAction(table, action, { subject: row?.id ?? subject, pgn }, about);
    },
    () => table.latest.id,
  );
  await shown.show();
  if (subject !== undefined) await shown.dialog.closed;
}
