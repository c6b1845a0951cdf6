// The board. It draws any view, wherever that came from, and reports what the player intends.
/** @import { Look, Side, View } from "../types.js" */
/** @import { Intent } from "./controller.js" */
import { element, fill, setAttributes, setText, svgElement } from "../support/dom.js";
import { arrowShape, strikeShape } from "./arrows.js";
import { makeChooser } from "./chooser.js";
import { Controller } from "./controller.js";
import { Geometry } from "./geometry.js";
import { Grid } from "./grid.js";
import { listenToKeyboard } from "./keyboard.js";
import { lineShapes } from "./lines.js";
import { overlayOf } from "./overlay.js";
import { Pen } from "./pen.js";
import { Pieces } from "./pieces.js";
import { listenToPointer } from "./pointer.js";

/** @typedef {{sign: string, verdict?: string}} Stamp for the square of the last move */
/** @typedef {{view: View, turn: Side, bottom: Side, showMoves: boolean, stamp?: Stamp}} Scene */

/** Pieces on the outer points leave no room for labels, so such a board has a rim, in squares. */
const RIM = 0.3;

export class Board {
  grid = new Grid();
  pieces = new Pieces();
  /** Layers under and over the pieces, in which a square is one unit wide. */
  lines = svgElement("svg", { class: "lines", "aria-hidden": "true" });
  arrows = svgElement("svg", { class: "arrows", "aria-hidden": "true" });
  #ties = svgElement("svg", { class: "ties", "aria-hidden": "true" });
  #stamp = element("span", { class: "stamp", "aria-hidden": "true" });
  element = element(
    "div",
    { class: "board" },
    this.grid.element,
    this.lines,
    this.#ties,
    this.pieces.element,
    this.arrows,
    this.#stamp,
  );
  geometry = new Geometry(0, 0, "white");
  /** Its width over its height. */
  shape = 1;
  #laidOut = "";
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
    this.pen = new Pen((shape) => onIntent({ kind: "shape", shape }));
    this.#onDraw = onDraw;
    listenToPointer(this);
    listenToKeyboard(this);
  }

  /** @param {Scene} scene */
  show({ view, turn, bottom, showMoves, stamp }) {
    this.controller.show(view, turn);
    this.#showMoves = showMoves;
    const geometry = new Geometry(view.files, view.ranks, bottom);
    const layout = JSON.stringify([geometry, view.look]);
    if (layout !== this.#laidOut) this.#layOut(geometry, view.look);
    this.#laidOut = layout;
    this.pieces.draw(view, geometry);
    this.pen.held &&= view.analysing;
    this.#drawStamp(view, stamp);
    setAttributes(this.element, { "data-pointing": view.can_point, "data-pen": this.pen.held });
    this.#draw();
  }

  /** @param {string} square chosen with the keyboard or a screen reader */
  select(square) {
    this.act((controller) => (this.pen.held ? this.pen : controller).select(square));
  }

  /**
   * @param {View} view
   * @param {Stamp} [stamp]
   */
  #drawStamp({ squares }, stamp) {
    const square = Object.keys(squares).find((name) => squares[name].marks.includes("last_to"));
    setAttributes(this.#stamp, { hidden: !square || !stamp?.sign, "data-verdict": stamp?.verdict });
    if (!square || !stamp) return;
    setText(this.#stamp, stamp.sign);
    for (const [name, value] of Object.entries(this.geometry.placeOf(square)))
      this.#stamp.style.setProperty(`--${name}`, String(value));
  }

  /** @param {(controller: Controller) => unknown} input */
  act(input) {
    input(this.controller);
    this.#draw();
  }

  /**
   * @param {Geometry} geometry
   * @param {Look} look
   */
  #layOut(geometry, look) {
    const { files, ranks, bottom } = geometry;
    const rim = look.points ? RIM : 0;
    this.geometry = geometry;
    this.shape = (files + 2 * rim) / (ranks + 2 * rim);
    this.controller.aim = null;
    this.controller.options = [];
    setAttributes(this.element, { "data-bottom": bottom, "data-points": look.points });
    for (const [name, value] of Object.entries({ files, ranks, rim }))
      this.element.style.setProperty(`--${name}`, String(value));
    for (const layer of [this.lines, this.#ties, this.arrows])
      layer.setAttribute("viewBox", `0 0 ${files} ${ranks}`);
    fill(this.lines, ...lineShapes(look, geometry));
    this.pieces.clear();
    this.grid.layOut(geometry, look);
  }

  #draw() {
    if (!this.controller.held) this.pieces.lower();
    this.grid.draw(this.controller, overlayOf(this.controller, this.#showMoves));
    const strikes = this.#showMoves ? this.controller.strikes : [];
    fill(this.#ties, ...strikes.map((move) => strikeShape(move, this.geometry)));
    const { arrows, shapes } = this.controller.view;
    this.pen.moveTo(this.controller.aim);
    const all = [...arrows, ...shapes, ...(this.pen.sketch ? [this.pen.sketch] : [])];
    fill(this.arrows, ...all.map((arrow) => arrowShape(arrow, this.geometry)));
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
