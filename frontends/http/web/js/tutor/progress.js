// A bar that shows how much is done.
import { element, setAttributes } from "../support/dom.js";
import { tr } from "../support/words.js";

export const makeProgress = () =>
  element("div", { class: "progress", role: "progressbar", "aria-label": tr("Progress") });

/**
 * @param {HTMLElement} bar
 * @param {number} done
 * @param {number} total 0 hides the bar
 */
export function setProgress(bar, done, total) {
  setAttributes(bar, {
    hidden: total === 0,
    "aria-valuenow": done,
    "aria-valuemax": total,
    "aria-valuetext": tr("{1} of {2}", done, total),
  });
  bar.style.setProperty("--share", String(total && done / total));
  return bar;
}
