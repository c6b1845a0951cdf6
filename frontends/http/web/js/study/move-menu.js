// What can be done with the move shown, in a small menu where it was pointed at.
/** @import { Table } from "../state/table.js" */
/** @import { Action } from "../types.js" */
import { Dialog } from "../dialogs/dialog.js";
import { button, element } from "../support/dom.js";

const SIGNS = ["!", "!!", "!?", "?!", "?", "??"];

/**
 * @param {Table} table
 * @param {(action: Action) => unknown} press
 * @param {MouseEvent} point
 */
export function showMoveMenu(table, press, { clientX, clientY }) {
  const { menu, moves, ply } = table.latest.view;
  const { number, side, written } = moves[ply - 1];
  const dialog = new Dialog("move", `${number}${side === "white" ? "." : "…"} ${written}`);
  /** @type {(title: string, task: () => unknown) => HTMLElement} */
  const entry = (title, task) => button({}, () => dialog.close() ?? task(), title);

  const signs = SIGNS.map((sign) => entry(sign, () => table.attempt("glyph", sign)));
  const actions = menu
    .filter(({ group, enabled }) => group === "study" && enabled)
    .map((action) => entry(action.title, () => press(action)));
  dialog.show([element("div", { class: "signs" }, ...signs), ...actions]);

  const { style, offsetWidth, offsetHeight } = dialog.element;
  style.setProperty("--x", `${Math.max(Math.min(clientX, innerWidth - offsetWidth), 0)}px`);
  style.setProperty("--y", `${Math.max(Math.min(clientY, innerHeight - offsetHeight), 0)}px`);
}
