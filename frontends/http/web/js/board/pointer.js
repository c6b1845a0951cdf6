// Mouse, pen and touch on the board.
/** @import { Board } from "./board.js" */
import { colourOfKeys } from "./pen.js";

/** Less movement than this, in pixels, is still a click. */
const DRAG_THRESHOLD = 4;

/** @param {Board} board */
export function listenToPointer(board) {
  const surface = board.grid.element;
  /** @type {PointerEvent | null} */
  let press = null;
  let dragging = false;

  /** @param {PointerEvent} event */
  function locate(event) {
    const box = surface.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * board.geometry.files;
    const y = ((event.clientY - box.top) / box.height) * board.geometry.ranks;
    return { x, y, square: board.geometry.squareAt(Math.floor(y), Math.floor(x)) };
  }

  /** @param {string | null} square */
  function aimAt(square) {
    if (square !== board.controller.aim) board.act((controller) => (controller.aim = square));
  }

  /** @param {string | null} square */
  function release(square) {
    press = null;
    dragging = false;
    board.pen.end(square);
    board.act((controller) => controller.release(square));
  }

  surface.addEventListener("pointerdown", (event) => {
    const { pen, controller: now } = board;
    const draws = event.button === 2 ? now.view.analysing && !now.picked : pen.held;
    if (!event.isPrimary || (event.button !== 0 && !draws)) return;
    const { square } = locate(event);
    press = event;
    surface.setPointerCapture(event.pointerId);
    if (square) board.grid.moveCursor(square, false);
    if (draws) pen.begin(square, colourOfKeys(event));
    board.act((controller) => (draws ? (controller.aim = square) : controller.press(square)));
  });

  surface.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const point = locate(event);
    const { held, picked } = board.controller;
    aimAt(point.square);
    if (!press || !held || !picked) return;
    dragging ||= Math.hypot(event.x - press.x, event.y - press.y) > DRAG_THRESHOLD;
    if (dragging) board.pieces.lift(picked, point);
  });

  surface.addEventListener(
    "pointerup",
    (event) => event.isPrimary && release(locate(event).square),
  );
  surface.addEventListener("pointercancel", () => release(null));
  surface.addEventListener("pointerleave", (event) => event.pointerType === "touch" || aimAt(null));

  // The pointer takes no focus, so that the arrow keys go on stepping through the moves.
  surface.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const focused = document.activeElement;
    if (board.controller.options.length === 0 && focused instanceof HTMLElement) focused.blur();
  });

  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (press?.pointerType !== "touch") board.act((controller) => controller.putDown());
  });

  // Some screen readers click a square with no pointer at all.
  surface.addEventListener("click", (event) => {
    const square = event.target instanceof HTMLElement && event.target.dataset.square;
    if (square && event.detail === 0 && !event.pointerType) board.select(square);
  });
}
