// The signs after a move: its glyphs, and a review's verdict.
/** @import { Judgement, Move } from "../types.js" */

/** @type {Record<string, string | undefined>} */
const VERDICTS = {
  "!": "strong",
  "!!": "strong",
  "!?": "interesting",
  "?!": "inaccuracy",
  "?": "mistake",
  "??": "blunder",
};

/**
 * A person's own opinion of the move comes before the review's.
 * @param {Move} move
 * @param {Judgement} [judgement]
 */
export function signsOf({ signs }, judgement) {
  const own = /^[!?]{1,2}/.exec(signs)?.[0];
  const sign = own ?? judgement?.sign ?? "";
  return { sign, all: own ? signs : sign + signs, verdict: VERDICTS[sign] };
}
