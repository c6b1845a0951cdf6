// The pen's colours, shown while it is in the hand.
/** @import { Pen } from "../board/pen.js" */
/** @import { Colour } from "../types.js" */
import { element } from "../support/dom.js";
import { tr } from "../support/words.js";

/** @param {Pen} pen */
export function makePalette(pen) {
  const titles = { green: tr("Green"), red: tr("Red"), yellow: tr("Yellow"), blue: tr("Blue") };
  const swatches = Object.entries(titles).map(([colour, title]) => {
    const look = { "aria-label": title, title, "data-colour": colour };
    const checked = colour === pen.colour;
    const swatch = element("input", { type: "radio", name: "pen", checked, ...look });
    swatch.addEventListener("change", () => (pen.colour = /** @type {Colour} */ (colour)));
    return swatch;
  });
  const help = tr("Drag for an arrow, tap for a circle. Draw it again to rub it out.");
  return element(
    "div",
    { class: "palette", role: "radiogroup", "aria-label": tr("Colour") },
    ...swatches,
    element("p", {}, help),
  );
}
