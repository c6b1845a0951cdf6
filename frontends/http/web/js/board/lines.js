// The lines that are drawn on the board, in a layer where a square is one unit wide.
/** @import { Look } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */
import { svgElement } from "../support/dom.js";

/**
 * Those of the files and ranks, inside a stronger edge.
 * @param {Geometry} geometry
 */
function lattice({ files, ranks }) {
  const down = Array.from({ length: files }, (_, column) => `M${column + 0.5} 0.5v${ranks - 1}`);
  const across = Array.from({ length: ranks }, (_, row) => `M0.5 ${row + 0.5}h${files - 1}`);
  return [
    svgElement("path", { d: [...down, ...across].join("") }),
    svgElement("rect", { x: 0.5, y: 0.5, width: files - 1, height: ranks - 1 }),
  ];
}

/**
 * @param {Look} look
 * @param {Geometry} geometry
 */
export function lineShapes({ points, lines }, geometry) {
  /** @param {string} square */
  function middle(square) {
    const { row, column } = geometry.placeOf(square);
    return `${column + 0.5} ${row + 0.5}`;
  }
  const own = lines.map(({ from, to }) =>
    svgElement("path", { d: `M${middle(from)}L${middle(to)}`, "data-line": from + to }),
  );
  return points ? [...lattice(geometry), ...own] : own;
}
