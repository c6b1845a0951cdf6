// A player's own move, drawn before the server has answered.
/** @import { LegalMove, View } from "../types.js" */

/**
 * Shows only what the action itself tells. The rest, such as a castling rook, follows in the answer.
 * @param {View} view
 * @param {LegalMove} action
 * @returns {View}
 */
export function previewOf(view, action) {
  const squares = structuredClone(view.squares);
  const { piece, side } = squares[action.from];
  if (squares[action.to].side !== side) {
    for (const square of Object.values(squares))
      square.marks = square.marks.filter((mark) => mark === "goal");
    for (const name of [action.from, ...action.captures])
      Object.assign(squares[name], { piece: null, side: null });
    Object.assign(squares[action.to], { piece: action.choice ?? piece, side, marks: ["last_to"] });
    squares[action.from].marks = ["last_from"];
  }
  return { ...view, squares, actions: [], arrows: [], shapes: [], can_move: false };
}
