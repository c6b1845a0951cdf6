// What lies over the squares while a piece is picked.
/** @import { Controller } from "./controller.js" */

/** @typedef {"picked" | "dot" | "ring" | "strike" | "prey" | "target" | "doomed"} Hint */
/** @typedef {Record<Hint, (string | null)[]>} Overlay */

/**
 * Dots are where the piece can go, and rings what it can capture. From a strike it captures prey,
 * which stands elsewhere. The doomed are those that the move to the target would capture.
 * @param {Controller} controller
 * @param {boolean} showMoves
 * @returns {Overlay}
 */
export function overlayOf(controller, showMoves) {
  const { picked, aim, options } = controller;
  const moves = showMoves ? controller.pickedActions.filter((move) => move.to !== picked) : [];
  const aimed = showMoves ? (options[0] ?? controller.actionsTo(aim)[0]) : undefined;
  const strikes = showMoves ? controller.strikes : [];
  return {
    picked: [picked],
    dot: moves.flatMap((move) =>
      [move.to, move.also_to].filter((to) => to && to !== picked && !move.captures.includes(to)),
    ),
    ring: moves.flatMap((move) => move.captures),
    strike: strikes.map((move) => move.to),
    prey: strikes.flatMap((move) => move.captures),
    target: aimed ? [options.length > 0 ? aimed.to : aim] : [],
    doomed: aimed?.captures ?? [],
  };
}
