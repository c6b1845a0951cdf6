// A section of a list that its heading folds and unfolds.
/** @import { Fold, Row } from "../types.js" */
import { element } from "../support/dom.js";
import { icon } from "../support/icons.js";

/**
 * @param {Fold} fold
 * @param {Row[]} rows all of the list's
 * @param {(members: Row[]) => HTMLElement} draw
 */
export function foldOf({ first_row, row_count, summary, complete, folded }, rows, draw) {
  const members = rows.slice(first_row, first_row + row_count);
  const heading = element(
    "summary",
    {},
    icon("star"),
    element("strong", {}, members[0].section),
    element("span", {}, summary),
    icon("fold"),
  );
  const attributes = { class: "fold", open: !folded, "data-complete": complete };
  return element("details", attributes, heading, draw(members));
}
