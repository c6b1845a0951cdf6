// Takes an action of the host's, whatever it is.
/** @import { Table } from "../state/table.js" */
/** @import { Action, Details } from "../types.js" */
import { confirmed } from "../dialogs/dialog.js";
import { showLinks } from "../dialogs/links.js";
import { makeLinks, readFile } from "../state/api.js";
import { chooseProfile, restart } from "../state/identity.js";
import { download } from "../support/download.js";
import { showForm } from "./form.js";
import { showList } from "./list.js";

export const HOST_KINDS = ["plain", "form", "list", "file", "link"];

/** @param {string} profile which is this browser's choice, as its settings are */
function switchProfile(profile) {
  chooseProfile(profile);
  restart();
}

/**
 * It throws if the server refuses.
 * @param {Table} table
 * @param {Pick<Action, "name" | "kind"> & Partial<Action>} action
 * @param {Details} [details]
 * @param {string[]} [about] the name and the details of its row, for the question that it may ask
 * @returns {Promise<boolean>} false if the player thought better of it
 */
export async function take(table, action, details = {}, about = []) {
  const { name, kind, title = "", label = "", confirm } = action;
  if (confirm && !(await confirmed(title, confirm, label, about))) return false;
  if (table.connection === "gone" && kind !== "plain") await table.startAfresh();
  if (kind === "form") return showForm(table, name, details);
  if (name === "switch-profile") switchProfile(details.subject ?? "");
  else if (name === "class") location.assign("/class.html");
  else if (kind === "list") await showList(table, name, take, details);
  else if (kind === "link") await showLinks(await makeLinks(table.latest.id, name, details.subject));
  else if (kind === "file")
    download(await readFile(table.latest.id, name, table.shown.view.ply, table.bottom));
  else await table.act(name, details);
  return true;
}
