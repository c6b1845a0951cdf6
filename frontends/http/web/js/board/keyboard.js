// The keyboard's cursor on the board.
/** @import { Board } from "./board.js" */

/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Board} board */
export function listenToKeyboard(board) {
  const { grid } = board;

  grid.element.addEventListener("focusin", (event) => {
    const square = event.target instanceof HTMLElement && event.target.dataset.square;
    if (!square) return;
    grid.moveCursor(square, false);
    board.act((controller) => (controller.aim = square));
  });

  grid.element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) {
      const { row, column } = board.geometry.placeOf(grid.cursor);
      grid.moveCursor(
        board.geometry.squareAt(row + step[0], column + step[1]) ?? grid.cursor,
        true,
      );
    } else if (event.key === "Enter" || event.key === " ") {
      board.select(grid.cursor);
    } else {
      return;
    }
    event.preventDefault();
  });

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    board.pen.end(null);
    board.act((controller) => controller.putDown());
  });
}
