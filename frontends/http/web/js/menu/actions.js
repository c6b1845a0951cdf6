// Takes an action of the host's, whatever it is.
/** @import { Table } from "../state/table.js" */
/** @import { Action, Details } from "../types.js" */
import { confirmed } from "../dialogs/dialog.js";
import { readFile } from "../state/api.js";
import { download } from "../support/download.js";
import { showForm } from "./form.js";
import { showList } from "./list.js";

export const HOST_KINDS = ["plain", "form", "list", "file"];

/**
 * It throws if the server refuses.
 * @param {Table} table
 * @param {Pick<Action, "name" | "kind"> & Partial<Action>} action
 * @param {Details} [details]
 * @returns {Promise<boolean>} false if the player thought better of it
 */
export async function take(table, { name, kind, title = "", label = "", confirm }, details = {}) {
  if (confirm && !(await confirmed(title, confirm, label))) return false;
  if (table.connection === "gone" && kind !== "plain") await table.startAfresh();
  if (kind === "form") await showForm(table, name, details);
  else if (kind === "list") await showList(table, name, take, details.pgn);
  else if (kind === "file")
    download(await readFile(table.latest.id, name, table.shown.view.ply, table.bottom));
  else await table.act(name, details);
  return true;
}
