// The stored games, newest first.
/** @import { Table } from "../state/table.js" */
/** @import { Launch, StoredGame } from "../types.js" */
import * as api from "../state/api.js";
import { startUsualGame } from "../state/starting.js";
import { button, element } from "../support/dom.js";
import { iconButton } from "../support/icons.js";
import { capitalised, language, tr } from "../support/words.js";
import { Dialog, confirmed } from "./dialog.js";
import { card } from "./fields.js";

const PAGE_SIZE = 20;

/** @param {StoredGame} game */
function detailOf(game) {
  const when = new Date(game.updated).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const moves = tr("Moves: {1}", Math.ceil(game.ply / 2));
  return [game.variant_title, capitalised(game.result_title), moves, when].join(" · ");
}

/**
 * @param {Table} table
 * @param {Launch} launch
 */
export function showGames(table, launch) {
  const dialog = new Dialog("games", tr("Saved games"));
  const list = element("ul", { class: "cards" });
  const empty = element("p", { class: "empty", hidden: true }, tr("There are no saved games."));
  const more = button(
    { "data-command": "more", hidden: true },
    () => dialog.attempt(loadPage),
    tr("Show more"),
  );
  /** @type {string | undefined} */
  let after;

  /** @param {string} id */
  async function open(id) {
    table.seat(await api.readGame(id));
    dialog.close();
  }

  /**
   * @param {string} id
   * @param {HTMLElement} row
   */
  async function remove(id, row) {
    const text = tr("It also leaves the record. This cannot be undone.");
    if (!(await confirmed(tr("Delete this game?"), text, tr("Delete")))) return;
    if (id === table.latest.id) table.seat(await startUsualGame(launch));
    await api.deleteGame(id);
    (row.nextElementSibling ?? row.previousElementSibling)?.querySelector("button")?.focus();
    row.remove();
    empty.hidden = list.childElementCount > 0 || !more.hidden;
  }

  /** @param {StoredGame} game */
  function rowOf(game) {
    const { id } = game;
    const title = `${game.names.white} – ${game.names.black}`;
    const current = { "aria-current": id === table.latest.id && "true" };
    const row = element("li", { "data-game": id });
    row.append(
      card(current, title, detailOf(game), () => dialog.attempt(() => open(id))),
      iconButton("trash", tr("Delete {1}", title), () => dialog.attempt(() => remove(id, row))),
    );
    return row;
  }

  async function loadPage() {
    const page = await api.storedGames(PAGE_SIZE, after);
    const rows = page.games.map(rowOf);
    list.append(...rows);
    rows[0]?.querySelector("button")?.focus();
    after = page.next ?? undefined;
    more.hidden = !after;
    empty.hidden = list.childElementCount > 0;
  }

  dialog.show([list, empty, more]);
  dialog.attempt(loadPage);
}
