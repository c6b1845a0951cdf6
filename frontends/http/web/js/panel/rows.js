// Breaks a tree into the rows of the move list. Rows never nest, however deep the variations do.
/** @import { TreeNode } from "../types.js" */

/** Deeper variations stand in brackets, within the row of this depth. */
export const DEEPEST_ROW = 2;

/**
 * @typedef {{kind: "pair" | "variation", nodes: TreeNode[]} | {kind: "comment", text: string}} Row
 *   A pair is White's move and Black's on the main line, unless something comes between them.
 */

/** @type {(node: TreeNode, before: TreeNode) => boolean} */
function sharesRow(node, before) {
  if (node.depth > DEEPEST_ROW) return true;
  if (node.depth > 0) return !node.opens && node.depth === Math.min(before.depth, DEEPEST_ROW);
  const apart = before.depth > 0 || before.comment !== "" || node.intro !== "";
  return !apart && before.side === "white" && node.side === "black";
}

/**
 * @param {TreeNode[]} nodes
 * @param {string} comment before the first move
 */
export function rowsOf(nodes, comment) {
  /** @type {Row[]} */
  const rows = [];
  /** @type {TreeNode[]} */
  let members = [];
  const say = (/** @type {string} */ text) => text && rows.push({ kind: "comment", text });
  say(comment);
  nodes.forEach((node, index) => {
    const main = node.depth === 0;
    if (main) say(node.intro);
    if (index === 0 || !sharesRow(node, nodes[index - 1])) {
      members = [];
      rows.push({ kind: main ? "pair" : "variation", nodes: members });
    }
    members.push(node);
    if (main) say(node.comment);
  });
  return rows;
}
