// The board. It draws any view, wherever that came from, and reports what the player intends.
/** @import { Side, View } from "../types.js" */
/** @import { Intent } from "./controller.js" */
import { element, fill, setAttributes, svgElement } from "../support/dom.js";
import { arrowShape } from "./arrows.js";
import { makeChooser } from "./chooser.js";
import { Controller } from "./controller.js";
import { Geometry } from "./geometry.js";
import { Grid } from "./grid.js";
import { listenToKeyboard } from "./keyboard.js";
import { overlayOf } from "./overlay.js";
import { Pieces } from "./pieces.js";
import { listenToPointer } from "./pointer.js";

/** @typedef {{view: View, turn: Side, bottom: Side, showMoves: boolean}} Scene */

export class Board {
  grid = new Grid();
  pieces = new Pieces();
  /** A layer over the pieces, in which a square is one unit wide. */
  arrows = svgElement("svg", { class: "arrows", "aria-hidden": "true" });
  element = element("div", { class: "board" }, this.grid.element, this.pieces.element, this.arrows);
  geometry = new Geometry(0, 0, "white");
  #showMoves = true;
  /** @type {HTMLElement | null} */
  #chooser = null;
  #onDraw;

  /**
   * @param {Scene} scene what is drawn at the first `show`
   * @param {(intent: Intent) => void} onIntent
   * @param {(controller: Controller) => void} onDraw for what follows the pick and the pointer
   */
  constructor(scene, onIntent, onDraw) {
    this.controller = new Controller(scene.view, scene.turn, onIntent);
    this.#onDraw = onDraw;
    listenToPointer(this);
    listenToKeyboard(this);
  }

  /** @param {Scene} scene */
  show({ view, turn, bottom, showMoves }) {
    this.controller.show(view, turn);
    this.#showMoves = showMoves;
    const geometry = new Geometry(view.files, view.ranks, bottom);
    if (!geometry.equals(this.geometry)) this.#layOut(geometry);
    this.pieces.draw(view, geometry);
    fill(this.arrows, ...view.arrows.map((arrow) => arrowShape(arrow, geometry)));
    setAttributes(this.element, { "data-pointing": view.can_point });
    this.#draw();
  }

  /** @param {(controller: Controller) => unknown} input */
  act(input) {
    input(this.controller);
    this.#draw();
  }

  /** @param {Geometry} geometry */
  #layOut(geometry) {
    this.geometry = geometry;
    this.controller.aim = null;
    this.controller.options = [];
    this.element.dataset.bottom = geometry.bottom;
    this.element.style.setProperty("--files", String(geometry.files));
    this.element.style.setProperty("--ranks", String(geometry.ranks));
    this.arrows.setAttribute("viewBox", `0 0 ${geometry.files} ${geometry.ranks}`);
    this.pieces.clear();
    this.grid.layOut(geometry);
  }

  #draw() {
    if (!this.controller.held) this.pieces.lower();
    this.grid.draw(this.controller, overlayOf(this.controller, this.#showMoves));
    this.#drawChooser();
    this.#onDraw(this.controller);
  }

  #drawChooser() {
    const chooser = this.#chooser;
    const choosing = this.controller.options.length > 0;
    if (choosing && !chooser) {
      this.#chooser = this.element.appendChild(makeChooser(this));
      this.#chooser.querySelector("button")?.focus({ preventScroll: true });
    } else if (!choosing && chooser) {
      const byKeyboard = chooser.querySelector(":focus-visible") !== null;
      this.#chooser = null;
      chooser.remove();
      this.grid.moveCursor(this.grid.cursor, byKeyboard);
    }
  }
}
