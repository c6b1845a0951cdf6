// A star for each lesson of a chapter, with a burst of confetti from one that has just been earned.
/** @import { Stars } from "../types.js" */
import { element } from "../support/dom.js";
import { icon } from "../support/icons.js";

const CONFETTI = 18;

/** @param {number} index */
function confetto(index) {
  const scrap = element("i");
  scrap.style.setProperty("--turn", String(index / CONFETTI));
  return scrap;
}

/** @param {Stars} stars */
export function starsOf({ earned, total, fresh }) {
  return Array.from({ length: total }, (_, index) => {
    const newest = fresh && index + 1 === earned;
    const burst = Array.from({ length: newest ? CONFETTI : 0 }, (_, each) => confetto(each));
    const state = { "data-earned": index < earned, "data-fresh": newest };
    return element("span", state, ...burst, icon("star"));
  });
}
