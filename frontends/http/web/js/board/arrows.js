// Arrows and circles, the tutor's and a person's, in a layer where a square is one unit wide.
/** @import { Arrow, LegalMove, Shape } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */
import { svgElement } from "../support/dom.js";

const TAIL_GAP = 0.28;
const TIP_GAP = 0.08;
const SHAFT = 0.085;
const HEAD_WIDTH = 0.24;
const HEAD_LENGTH = 0.38;

/**
 * Drawn along the x axis, and then turned. A move on the spot is a ring.
 * @param {Arrow | Shape} arrow
 * @param {Geometry} geometry
 */
export function arrowShape(arrow, geometry) {
  const { from, to } = arrow;
  const [start, end] = [geometry.placeOf(from), geometry.placeOf(to)];
  const degrees = (Math.atan2(end.row - start.row, end.column - start.column) * 180) / Math.PI;
  const attributes = {
    transform: `translate(${start.column + 0.5} ${start.row + 0.5}) rotate(${degrees})`,
    ...("tone" in arrow
      ? { "data-arrow": from + to, "data-tone": arrow.tone }
      : { "data-shape": from + to, "data-colour": arrow.colour }),
  };
  if (from === to) return svgElement("circle", { ...attributes, r: 0.44 });

  const tip = geometry.distance(from, to) - TIP_GAP;
  const neck = tip - HEAD_LENGTH;
  const d =
    `M${TAIL_GAP} ${-SHAFT}H${neck}V${-HEAD_WIDTH}L${tip} 0L${neck} ${HEAD_WIDTH}V${SHAFT}` +
    `H${TAIL_GAP}a${SHAFT} ${SHAFT} 0 0 1 0 ${-2 * SHAFT}z`;
  return svgElement("path", { ...attributes, d });
}

/**
 * Ties the square where a move lands to each piece that it takes elsewhere.
 * @param {LegalMove} move
 * @param {Geometry} geometry
 */
export function strikeShape({ to, captures }, geometry) {
  const middle = (/** @type {string} */ square) => {
    const { column, row } = geometry.placeOf(square);
    return `${column + 0.5} ${row + 0.5}`;
  };
  const d = captures.map((prey) => `M${middle(to)}L${middle(prey)}`).join("");
  return svgElement("path", { "data-strike": to, d });
}
