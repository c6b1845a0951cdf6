// A list's graph. The lines stretch with the page, and the words around them keep their size.
/** @import { Graph } from "../types.js" */
import { element, svgElement } from "../support/dom.js";

/**
 * One unit wide for each sample, and one high for each point of the scale.
 * @param {Graph} graph
 */
function linesOf({ series, low, high }) {
  const box = `0 ${-high} ${series[0].values.length - 1} ${high - low}`;
  const lines = series.map(({ values }, index) => {
    const points = values.flatMap((value, x) => (value === null ? [] : `${x},${-value}`));
    return svgElement("polyline", { "data-series": index, points: points.join(" ") });
  });
  return svgElement("svg", { viewBox: box, preserveAspectRatio: "none" }, ...lines.reverse());
}

/**
 * The rows below it say the same in words.
 * @param {Graph} graph
 */
export function graphOf(graph) {
  const { series, low, high, step, from, until } = graph;
  const rules = Array.from({ length: (high - low) / step + 1 }, (_, band) =>
    element("div", {}, element("span", {}, String(high - band * step))),
  );
  const key = series.map(({ title }, index) => element("span", { "data-series": index }, title));
  return element(
    "div",
    { class: "list-graph", "aria-hidden": "true" },
    element("div", { class: "plot" }, ...rules, linesOf(graph)),
    element("p", { class: "dates" }, element("span", {}, from), element("span", {}, until)),
    element("p", { class: "key" }, ...key),
  );
}
