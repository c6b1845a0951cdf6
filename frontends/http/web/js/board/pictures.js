// The pieces' pictures.
/** @import { PieceKind, Side, View } from "../types.js" */
import { element } from "../support/dom.js";

/** @type {(view: View, name: string) => PieceKind} */
export const kindOf = (view, name) =>
  /** @type {PieceKind} */ (view.pieces.find((kind) => kind.name === name));

/** @type {(side: Side, picture: string) => string} */
export const pictureAddress = (side, picture) =>
  `/pieces/${side}-${encodeURIComponent(picture)}.svg`;

/**
 * @param {Side} side
 * @param {PieceKind} kind
 * @param {string} [alt]
 */
export function pictureOf(side, kind, alt = "") {
  return element("img", { src: pictureAddress(side, kind.picture), alt, draggable: "false" });
}
