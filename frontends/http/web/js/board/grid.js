// The squares: an ARIA grid that carries the labels, the marks and the keyboard's cursor.
/** @import { Look } from "../types.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Overlay } from "./overlay.js" */
import { element, fill, setAttributes } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";
import { coordinatesOf } from "./geometry.js";

/** @param {string[]} marks */
function badgeFor(marks) {
  if (marks.includes("wrong")) return "close";
  if (marks.includes("check") || marks.includes("endangered")) return "danger";
  if (marks.includes("goal")) return "star";
  return marks.includes("frozen") ? "frozen" : undefined;
}

/** @param {string[]} hints */
function spokenHint(hints) {
  if (hints.includes("ring")) return tr("can be captured");
  if (hints.includes("strike")) return tr("captures from here");
  return hints.includes("dot") ? tr("can move here") : "";
}

export class Grid {
  element = element("div", { class: "grid", role: "grid", "aria-label": tr("Board") });
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** The one square that Tab reaches. */
  cursor = "";

  /**
   * @param {Geometry} geometry
   * @param {Look} look
   */
  layOut(geometry, look) {
    const { files, ranks } = geometry;
    const focused = this.element.contains(document.activeElement);
    this.#cells.clear();
    fill(
      this.element,
      ...Array.from({ length: ranks }, (_, row) =>
        element(
          "div",
          { role: "row" },
          ...Array.from({ length: files }, (_, column) =>
            this.#makeCell(geometry, look, row, column),
          ),
        ),
      ),
    );

    // The middle of the player's second rank, near where most games begin.
    const file = geometry.bottom === "white" ? files >> 1 : files - 1 - (files >> 1);
    const start = geometry.squareAt(Math.max(ranks - 2, 0), file) ?? "";
    this.moveCursor(focused && this.#cells.has(this.cursor) ? this.cursor : start, focused);
  }

  /**
   * @param {Geometry} geometry
   * @param {Look} look
   * @param {number} row
   * @param {number} column
   */
  #makeCell(geometry, look, row, column) {
    const square = geometry.squareAt(row, column) ?? "";
    const label = (/** @type {string} */ kind, /** @type {string} */ text) =>
      element("span", { class: kind, "aria-hidden": "true", "data-label": text });
    const { file, rank } = coordinatesOf(square);
    const chequer = geometry.isLight(square) ? "light" : "dark";
    const shade = look.points ? "point" : chequer;
    const cell = element(
      "div",
      { class: `square ${shade}`, role: "gridcell", tabindex: -1, "data-square": square },
      column === 0 && label("rank", look.rank_labels[rank]),
      row === geometry.ranks - 1 && label("file", look.file_labels[file]),
      element("span", { class: "badge" }),
    );
    this.#cells.set(square, cell);
    return cell;
  }

  /**
   * @param {string} square
   * @param {boolean} focus
   */
  moveCursor(square, focus) {
    this.#cells.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = square;
    this.#cells.get(square)?.setAttribute("tabindex", "0");
    if (focus) this.#cells.get(square)?.focus({ preventScroll: true });
  }

  /**
   * @param {Controller} controller
   * @param {Overlay} overlay
   */
  draw(controller, overlay) {
    const layers = Object.entries(overlay);
    for (const [square, cell] of this.#cells) {
      const { piece, side, marks, spoken, note } = controller.view.squares[square];
      const hints = layers.filter(([, squares]) => squares.includes(square)).map(([hint]) => hint);
      const badge = badgeFor(marks);
      if (badge !== cell.dataset.badge && cell.lastElementChild)
        fill(cell.lastElementChild, badge && icon(badge));
      setAttributes(cell, {
        "aria-label": [spoken, note, spokenHint(hints)].filter(Boolean).join(", "),
        "aria-selected": String(square === controller.picked),
        "data-piece": piece ? `${side} ${piece}` : undefined,
        "data-marks": marks.join(" ") || undefined,
        "data-hints": hints.join(" ") || undefined,
        "data-badge": badge,
        "data-movable": controller.canPick(square),
      });
    }
  }
}
