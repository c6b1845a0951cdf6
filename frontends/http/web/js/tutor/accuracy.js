// Each side's accuracy, and how many faults of each kind it made.
/** @import { Judgement, Move, Side, View } from "../types.js" */
import { element } from "../support/dom.js";
import { tr } from "../support/words.js";

/** The worst comes last. */
export const FAULTS = ["inaccuracy", "mistake", "blunder"];

/** @param {Judgement[]} judgements */
function tallyOf(judgements) {
  return [...Map.groupBy(judgements, ({ verdict }) => verdict)]
    .filter(([verdict]) => FAULTS.includes(verdict))
    .sort(([one], [other]) => FAULTS.indexOf(one) - FAULTS.indexOf(other))
    .map(([verdict, [{ sign, title }, ...rest]]) =>
      element("span", { "data-verdict": verdict, title }, `${rest.length + 1}${sign}`),
    );
}

/**
 * @param {View} view
 * @param {Move[]} moves those that it judges
 * @param {Side} side
 */
export function accuracyOf({ judgements, look }, moves, side) {
  const own = judgements.filter((_, index) => moves[index]?.side === side);
  if (own.length === 0) return null;
  const mean = Math.exp(own.reduce((sum, each) => sum + Math.log(each.accuracy), 0) / own.length);
  const figure = element("strong", { title: tr("Accuracy") }, `${Math.round(100 * mean)}%`);
  return element("p", {}, look[side].title, figure, ...tallyOf(own));
}
