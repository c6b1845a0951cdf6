// The graph's marks for faults. Where two would touch, only the worse is drawn.
/** @import { Judgement } from "../types.js" */
import { element } from "../support/dom.js";
import { FAULTS } from "./accuracy.js";

/** The largest dot, as shares of the smallest graph. */
const DOT = { width: 0.04, height: 0.3 };

/**
 * @param {Pick<Judgement, "sign" | "verdict" | "chances">[]} judgements
 * @param {number} plies
 */
export function dotsOf(judgements, plies) {
  const faults = judgements
    .flatMap(({ sign, verdict, chances }, index) =>
      sign ? { verdict, x: (index + 1) / plies, y: chances } : [],
    )
    .sort((one, other) => FAULTS.indexOf(other.verdict) - FAULTS.indexOf(one.verdict));
  /** @type {typeof faults} */
  const drawn = [];
  for (const fault of faults) {
    const touches = drawn.some(
      ({ x, y }) => Math.abs(x - fault.x) < DOT.width && Math.abs(y - fault.y) < DOT.height,
    );
    if (!touches) drawn.push(fault);
  }
  return drawn
    .sort((one, other) => one.x - other.x)
    .map(({ verdict, x, y }) => {
      const dot = element("span", { class: "fault", "data-verdict": verdict });
      dot.style.setProperty("--x", String(x));
      dot.style.setProperty("--y", String(y));
      return dot;
    });
}
