// The evaluation bar, along the board's edge.
/** @import { View } from "../types.js" */
import { element, setAttributes } from "../support/dom.js";
import { tr } from "../support/words.js";

export const makeGauge = () => element("div", { id: "gauge", role: "meter" });

/**
 * @param {HTMLElement} gauge
 * @param {View} view
 */
export function drawGauge(gauge, { engine, look }) {
  gauge.hidden = !engine;
  if (!engine) return;
  setAttributes(gauge, {
    "aria-label": tr("Evaluation"),
    "aria-valuenow": Math.round(100 * engine.chances),
    "aria-valuetext": engine.score || undefined,
    title: engine.score,
  });
  gauge.style.setProperty("--share", String(engine.chances));
  gauge.style.setProperty("--white", look.white.colour);
  gauge.style.setProperty("--black", look.black.colour);
}
