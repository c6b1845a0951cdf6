// The pieces, in a layer over the squares. Each keeps its element, so a change of view slides it.
/** @import { View } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */
import { element } from "../support/dom.js";
import { faceOf, pictureAddress } from "./pictures.js";

const FADE_MS = 200;

/** @param {View} view */
function picturesBySquare(view) {
  /** @type {Map<string, string>} */
  const pictures = new Map();
  for (const [square, { piece, side }] of Object.entries(view.squares))
    if (piece && side) pictures.set(square, pictureAddress(faceOf(view, side, piece)));
  return pictures;
}

export class Pieces {
  element = element("div", { class: "pieces", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #bySquare = new Map();
  /** @type {HTMLElement | undefined} */
  #lifted;

  clear() {
    this.#bySquare.clear();
    this.element.replaceChildren();
  }

  /**
   * @param {View} view
   * @param {Geometry} geometry
   */
  draw(view, geometry) {
    const wanted = picturesBySquare(view);
    const leaving = new Map(
      [...this.#bySquare].filter(
        ([square, node]) => node.getAttribute("src") !== wanted.get(square),
      ),
    );
    for (const square of leaving.keys()) this.#bySquare.delete(square);

    for (const [square, src] of wanted) {
      if (this.#bySquare.has(square)) continue;
      const [origin] = [...leaving.keys()]
        .filter((from) => leaving.get(from)?.getAttribute("src") === src)
        .sort((one, other) => geometry.distance(one, square) - geometry.distance(other, square));
      const node = leaving.get(origin) ?? this.#add(src);
      leaving.delete(origin);
      const { row, column } = geometry.placeOf(square);
      node.style.setProperty("--row", String(row));
      node.style.setProperty("--column", String(column));
      this.#bySquare.set(square, node);
    }
    for (const node of leaving.values()) {
      node.classList.add("leaving");
      setTimeout(() => node.remove(), FADE_MS);
    }
    for (const [square, node] of this.#bySquare)
      node.classList.toggle("moved", view.squares[square].marks.includes("last_to"));
  }

  /** @param {string} src */
  #add(src) {
    return this.element.appendChild(element("img", { class: "piece", src, alt: "" }));
  }

  /**
   * Holds a piece with its middle at a point of the board, measured in squares.
   * @param {string} square
   * @param {{x: number, y: number}} point
   */
  lift(square, { x, y }) {
    this.#lifted = this.#bySquare.get(square);
    this.#lifted?.classList.add("lifted");
    this.#lifted?.style.setProperty("translate", `${(x - 0.5) * 100}% ${(y - 0.5) * 100}%`);
  }

  /** The piece slides from the hand to its square, old or new. */
  lower() {
    this.#lifted?.classList.remove("lifted");
    this.#lifted?.style.removeProperty("translate");
    this.#lifted = undefined;
  }
}
