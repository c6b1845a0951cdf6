// The tutor's buttons come and go. The keyboard's focus goes on to what is to be done next.
/** @import { Board } from "../board/board.js" */
/** @import { View } from "../types.js" */

/**
 * @param {HTMLElement} card
 * @param {Board} board
 * @param {() => View} draw redraws the card, and gives the view that it drew
 */
export function keepingFocus(card, board, draw) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (card.querySelector(selector));
  const before = document.activeElement;
  const byKeyboard = before?.matches(":focus-visible");
  const hadWayOn = find(".primary") !== null;
  const view = draw();
  if (!byKeyboard) return;

  const wayOn = find(".primary");
  const wantsSquares = view.can_move || view.can_point;
  if (document.activeElement === document.body) {
    const next = wayOn ?? find(".answer") ?? (wantsSquares ? null : find(".buttons button"));
    if (next) next.focus();
    else board.grid.moveCursor(board.grid.cursor, true);
  } else if (!hadWayOn && !wantsSquares && view.card?.kind === "lesson") {
    if (board.element.contains(before)) wayOn?.focus();
  }
}
