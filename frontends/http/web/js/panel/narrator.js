// Tells screen readers what changed on the table.
/** @import { Table } from "../state/table.js" */
/** @import { State } from "../types.js" */
import { announce } from "../support/announcer.js";

/** @param {Table} table */
export function narrate(table) {
  /** @type {State | undefined} */
  let told;
  table.listen(() => {
    const { id, view } = table.shown;
    const before = told?.id === id ? told.view : undefined;
    told = table.shown;
    if (!before) return announce(view.title, view.news, view.status);
    if (view.ply === before.ply) return announce(view.status !== before.status && view.status);

    const played = view.moves.length > before.moves.length;
    const moves = view.moves.slice(
      played ? before.moves.length : Math.max(view.ply - 1, 0),
      view.ply,
    );
    announce(...moves.flatMap((move) => [move.spoken, move.comment]), view.remark, view.status);
  });
}
