// Keys that work anywhere but in a field or a dialog.
/** @import { Table } from "./state/table.js" */

/** @param {Table} table */
export function listenToShortcuts(table) {
  /** @type {Record<string, (() => unknown) | undefined>} */
  const commands = {
    ArrowLeft: () => table.step(-1),
    ArrowRight: () => table.step(1),
    PageUp: () => table.step(-1),
    PageDown: () => table.step(1),
    Home: () => table.goTo(0),
    End: () => table.goTo(Infinity),
  };
  document.addEventListener("keydown", (event) => {
    const command = commands[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const busy = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
    if (!command || modified || busy || event.defaultPrevented) return;
    event.preventDefault();
    command();
  });
}
