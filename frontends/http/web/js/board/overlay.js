// What lies over the squares while a piece is picked.
/** @import { Controller } from "./controller.js" */

/** @typedef {Record<"picked" | "dot" | "ring" | "target" | "doomed", (string | null)[]>} Overlay */

/**
 * Dots are where the piece can go, and rings what it can capture. The doomed are those that the
 * move to the target would capture.
 * @param {Controller} controller
 * @param {boolean} showMoves
 * @returns {Overlay}
 */
export function overlayOf(controller, showMoves) {
  const { picked, aim, options } = controller;
  const moves = showMoves ? controller.pickedActions.filter((move) => move.to !== picked) : [];
  const aimed = showMoves ? (options[0] ?? controller.actionsTo(aim)[0]) : undefined;
  return {
    picked: [picked],
    dot: moves.flatMap((move) =>
      [move.to, move.also_to].filter((to) => to && to !== picked && !move.captures.includes(to)),
    ),
    ring: moves.flatMap((move) => move.captures),
    target: aimed ? [options.length > 0 ? aimed.to : aim] : [],
    doomed: aimed?.captures ?? [],
  };
}
