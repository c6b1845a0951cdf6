// Tells screen readers what changed on the table.
/** @import { Table } from "../state/table.js" */
/** @import { Card, State, View } from "../types.js" */
import { announce } from "../support/announcer.js";

/**
 * @param {View} view
 * @param {View} [before]
 */
function newsOfGame(view, before) {
  if (!before) return [view.variant_title, view.news, view.status];
  if (view.ply === before.ply) return [view.status !== before.status && view.status];

  const played = view.moves.length > before.moves.length;
  const moves = view.moves.slice(
    played ? before.moves.length : Math.max(view.ply - 1, 0),
    view.ply,
  );
  return [...moves.flatMap((move) => [move.spoken, move.comment]), view.remark, view.status];
}

/**
 * @param {View} view
 * @param {View} [before]
 */
function newsOfAnalysis(view, before) {
  const [move, last] = [view.moves[view.ply - 1], before?.moves[before.ply - 1]];
  const moved = view.ply !== before?.ply || move?.uci !== last?.uci;
  const status = (moved || view.status !== before.status) && view.status;
  return moved ? [move?.spoken, move?.signs, move?.comment, status] : [status];
}

/**
 * A lesson has no status, but its last move may be an answer to the learner's.
 * @param {View} view
 * @param {View} [before]
 */
function newsOfLesson(view, before) {
  const spoken = view.moves.at(-1)?.spoken;
  return [spoken !== before?.moves.at(-1)?.spoken && spoken];
}

/**
 * @param {Card | null} card
 * @param {Card | null} [before]
 */
function newsOfCard(card, before) {
  if (!card || (card.busy && before?.busy)) return [];
  const parts = /** @type {const} */ (["title", "text", "feedback"]);
  return parts.map((part) => card[part] !== before?.[part] && card[part]);
}

/** @param {Table} table */
export function narrate(table) {
  /** @type {State | undefined} */
  let told;
  table.listen(() => {
    const { id, view } = table.shown;
    const before = told?.id === id ? told.view : undefined;
    told = table.shown;
    const newsOfMoves = table.analysing ? newsOfAnalysis : newsOfGame;
    const newsOfBoard = table.teaching ? newsOfLesson : newsOfMoves;
    const rating = view.rating !== before?.rating && view.rating;
    announce(...newsOfBoard(view, before), rating, ...newsOfCard(view.card, before?.card));
  });
}
