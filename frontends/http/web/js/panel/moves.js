// The list of moves: the main line in two columns, with comments and variations between.
/** @import { Table } from "../state/table.js" */
/** @import { Judgement, TreeNode } from "../types.js" */
/** @import { Row } from "./rows.js" */
import { arrange, element, setText } from "../support/dom.js";
import { tr } from "../support/words.js";
import { DEEPEST_ROW, rowsOf } from "./rows.js";
import { signsOf } from "./signs.js";

/**
 * Rows come in blocks, of which the browser paints only those in sight. One begins at each row whose
 * first node is a multiple of this prime, so that an edit moves no row into another block.
 */
const BLOCK_ROWS = 41;

/**
 * @param {TreeNode} node
 * @param {Judgement} [judgement]
 */
function moveOf(node, judgement) {
  const { all, verdict } = signsOf(node, judgement);
  const main = node.depth === 0;
  const attributes = {
    type: "button",
    class: main && node.side,
    tabindex: -1,
    title: [node.spoken, judgement?.title].filter(Boolean).join(" "),
    "data-verdict": verdict,
    "data-ply": main && node.ply,
    "data-node": node.node,
  };
  const label = !main && node.numbered && element("small", {}, node.label);
  return element("button", attributes, label, node.written + all);
}

/** @param {TreeNode} node */
function inRunningText(node) {
  const said = (/** @type {string} */ text) => text && element("span", { class: "said" }, text);
  const brackets = Math.max(Math.min(node.closes, node.depth - DEEPEST_ROW), 0);
  const opens = node.opens && node.depth > DEEPEST_ROW;
  return [opens && "(", said(node.intro), moveOf(node), said(node.comment), ")".repeat(brackets)];
}

/**
 * @param {Row} row
 * @param {Judgement[]} judgements
 */
function drawRow(row, judgements) {
  if (row.kind === "comment") return element("li", { class: "comment" }, row.text);
  const [{ number, depth, opens }] = row.nodes;
  if (row.kind === "variation") {
    const attributes = { class: "variation", "data-depth": depth, "data-opens": opens };
    return element("li", attributes, ...row.nodes.flatMap(inRunningText));
  }
  const moves = row.nodes.map((node) => moveOf(node, judgements[node.ply - 1]));
  return element("li", {}, element("span", { class: "number" }, String(number)), ...moves);
}

/** @typedef {{row: Row, judged: string, element: HTMLElement}} DrawnRow */

/**
 * Much quicker than comparing their JSON. Only `glyphs` is not a plain value.
 * @type {(one: Record<string, unknown>, other: Record<string, unknown>) => boolean}
 */
function isSameNode(one, other) {
  for (const name in one)
    if (one[name] !== other[name] && String(one[name]) !== String(other[name])) return false;
  return true;
}

/** @type {(one: Row, other: Row) => boolean} */
function isSameRow(one, other) {
  if (one.kind === "comment" || other.kind === "comment") return one.kind === other.kind;
  const { nodes } = other;
  return (
    one.nodes.length === nodes.length &&
    one.nodes.every((node, index) => isSameNode(node, nodes[index]))
  );
}

/**
 * Scrolls the list alone; scrollIntoView would also move a phone's page away from the board.
 * It stays still while the move is in sight with what is said of it.
 * @param {HTMLElement} scroller
 * @param {HTMLElement | null} move
 */
function reveal(scroller, move) {
  if (!move) return scroller.scrollTo(0, 0);
  const next = move.nextElementSibling ?? move.parentElement?.nextElementSibling;
  const end = next?.matches(".said, .comment, #result") ? next : move;
  const frame = scroller.getBoundingClientRect();
  const top = move.getBoundingClientRect().top - frame.top;
  const spare = frame.height - (end.getBoundingClientRect().bottom - frame.top - top);
  const margin = Math.min(spare / 2, move.offsetHeight);
  if (top < margin || top > spare - margin) scroller.scrollBy(0, top - Math.max(spare / 2, 0));
}

export class MoveList {
  #list = element("div");
  #empty = element("p", { class: "empty" }, tr("No move has been played yet."));
  #result = element("p", { id: "result" });
  element = element(
    "section",
    { class: "moves", id: "moves", tabindex: 0, "aria-label": tr("Moves") },
    this.#list,
    this.#empty,
    this.#result,
  );
  /** @type {Map<string | number, DrawnRow>} by text or first node: an edit redraws only its own */
  #rows = new Map();
  /** @type {Map<number, HTMLElement>} by first node */
  #blocks = new Map();
  /** @type {TreeNode[] | null} */
  #nodes = null;
  #notes = "";
  #shown = -1;
  /** @type {HTMLElement | null} */
  #current = null;

  /**
   * @param {Table} table
   * @param {(point: MouseEvent) => unknown} onMenu for the move shown
   */
  constructor(table, onMenu) {
    /** @param {Event} event */
    function nodeAt({ target }) {
      const move = target instanceof Element && target.closest("button");
      return move && table.tree.nodes.find(({ node }) => String(node) === move.dataset.node);
    }
    this.element.addEventListener("click", (event) => {
      const node = nodeAt(event);
      if (node) table.goToNode(node);
    });
    this.element.addEventListener("contextmenu", async (event) => {
      const node = table.latest.view.analysing && nodeAt(event);
      if (!node) return;
      event.preventDefault();
      await table.goToNode(node);
      if (table.latest.view.node === node.node) onMenu(event);
    });
    new ResizeObserver(() => reveal(this.element, this.#current)).observe(this.element);
    table.listen(() => this.#draw(table));
  }

  /** @param {Table} table */
  #draw({ latest, shown, tree }) {
    const { judgements, result_title: result } = latest.view;
    const comment = latest.view.tree?.comment ?? "";
    const notes = JSON.stringify([comment, judgements]);
    const changed = tree.nodes !== this.#nodes || notes !== this.#notes;
    if (changed) this.#layOut(rowsOf(tree.nodes, comment), judgements);
    this.#nodes = tree.nodes;
    this.#notes = notes;
    this.#empty.hidden = this.#rows.size > 0;
    this.#result.hidden = result === "";
    setText(this.#result, result);
    if (changed || tree.nodeOf(shown) !== this.#shown) this.#mark(tree.nodeOf(shown));
  }

  /**
   * @param {Row[]} rows
   * @param {Judgement[]} judgements
   */
  #layOut(rows, judgements) {
    const drawn = this.#rows;
    this.#rows = new Map();
    for (const row of rows) {
      const judged =
        row.kind === "pair" ? JSON.stringify(row.nodes.map(({ ply }) => judgements[ply - 1])) : "";
      let key = row.kind === "comment" ? row.text : row.nodes[0].node;
      while (this.#rows.has(key)) key += `\n${this.#rows.size}`;
      const old = drawn.get(key);
      const kept = old?.judged === judged && isSameRow(old.row, row);
      this.#rows.set(key, { row, judged, element: kept ? old.element : drawRow(row, judgements) });
    }
    this.#arrangeBlocks();
  }

  #arrangeBlocks() {
    /** @type {Map<number, HTMLElement[]>} */
    const members = new Map();
    let first = 0;
    for (const [key, drawn] of this.#rows) {
      if (typeof key === "number" && key % BLOCK_ROWS === 0) first = key;
      if (!members.has(first)) members.set(first, []);
      members.get(first)?.push(drawn.element);
    }
    const earlier = this.#blocks;
    this.#blocks = new Map();
    for (const [key, rows] of members) {
      const block = earlier.get(key) ?? element("ol");
      arrange(block, rows);
      this.#blocks.set(key, block);
    }
    arrange(this.#list, [...this.#blocks.values()]);
  }

  /** @param {number} node */
  #mark(node) {
    this.#shown = node;
    this.#current?.removeAttribute("aria-current");
    this.#current = this.#list.querySelector(`[data-node="${node}"]`);
    this.#current?.setAttribute("aria-current", "step");
    if (this.#current || node === 0)
      requestAnimationFrame(() => reveal(this.element, this.#current));
  }
}
