// The list of moves, with a review's signs and the comments of an imported game.
/** @import { Table } from "../state/table.js" */
/** @import { View } from "../types.js" */
import { button, element, fill } from "../support/dom.js";
import { tr } from "../support/words.js";

/**
 * A row holds White's move and Black's, unless a comment comes between them.
 * @param {View} view
 * @param {(ply: number) => unknown} goTo
 */
function rowsOf({ moves, judgements }, goTo) {
  /** @type {HTMLElement[]} */
  const rows = [];
  moves.forEach((move, index) => {
    const before = moves[index - 1];
    if (!before || before.comment || before.side === "black" || move.side === "white")
      rows.push(element("li", {}, element("span", { class: "number" }, String(move.number))));
    const { sign = "", verdict, title } = judgements[index] ?? {};
    const attributes = {
      class: move.side,
      tabindex: -1,
      title: [move.spoken, title].filter(Boolean).join(" "),
      "data-verdict": sign !== "" && verdict,
      "data-ply": index + 1,
    };
    rows.at(-1)?.append(button(attributes, () => goTo(index + 1), move.written + sign));
    if (move.comment) rows.push(element("li", { class: "comment" }, move.comment));
  });
  return rows;
}

/**
 * Scrolls the list alone; scrollIntoView would also move a phone's page away from the board.
 * @param {HTMLElement} scroller
 * @param {HTMLElement | null} move
 */
function reveal(scroller, move) {
  scroller.scrollTop = move ? move.offsetTop - (scroller.clientHeight - move.offsetHeight) / 2 : 0;
}

/** @param {Table} table */
export function makeMoves(table) {
  const section = element("section", {
    class: "moves",
    id: "moves",
    tabindex: 0,
    "aria-label": tr("Moves"),
  });
  /** @type {HTMLElement | null} */
  let current = null;
  let drawn = "";

  table.listen(() => {
    const { view } = table.latest;
    const { moves, judgements, result_title: result } = view;
    const content = JSON.stringify([result, moves, judgements]);
    if (content !== drawn) {
      drawn = content;
      fill(
        section,
        moves.length > 0
          ? element("ol", {}, ...rowsOf(view, (ply) => table.goTo(ply)))
          : element("p", { class: "empty" }, tr("No move has been played yet.")),
        result !== "" && element("p", { id: "result" }, result),
      );
    }
    /** @type {HTMLElement | null} */
    const shown = section.querySelector(`[data-ply="${table.shown.view.ply}"]`);
    if (shown === current) return;
    current?.removeAttribute("aria-current");
    shown?.setAttribute("aria-current", "step");
    current = shown;
    requestAnimationFrame(() => reveal(section, current));
  });
  return section;
}
