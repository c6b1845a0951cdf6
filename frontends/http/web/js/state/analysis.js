// In an analysis the server keeps the position that is looked at, since its engine thinks about it.
/** @import { State } from "../types.js" */

/** @param {State} state of an analysis, or of an engine's line that is stepped through */
export const isAnalysis = ({ view }) => view.analysing || view.engine !== null;

/** @type {(one: State, other: State) => boolean} */
export const samePosition = (one, other) =>
  one.view.ply === other.view.ply && one.fen === other.fen;

/** @param {State} state */
const lineOf = ({ revision, view }) => [revision, ...view.moves.map(({ uci }) => uci)].join();

/**
 * An event that differs only in where it stands on the line was sent before the last step.
 * @type {(event: State, shown: State) => boolean}
 */
export const isLeftBehind = (event, shown) =>
  isAnalysis(event) &&
  isAnalysis(shown) &&
  !samePosition(event, shown) &&
  lineOf(event) === lineOf(shown);

/** Each request is about the position that the one before leads to, so they take turns. */
export class Turns {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @type {<T>(request: () => Promise<T>) => Promise<T>} */
  take(request) {
    const answer = this.#last.then(request);
    this.#last = answer.catch(() => {});
    return answer;
  }
}
