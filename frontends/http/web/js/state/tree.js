// The moves to list. A state only names its tree, which is read again when it has been edited.
/** @import { Move, State, TreeNode } from "../types.js" */
import { readTree } from "./api.js";

/**
 * A game without a tree is one line, whose nodes go by their plies.
 * @param {Move[]} moves
 * @returns {TreeNode[]}
 */
const nodesOf = (moves) =>
  moves.map((move, index) => ({
    ...move,
    ...{ node: index + 1, ply: index + 1, depth: 0, opens: false, closes: 0 },
    ...{ numbered: false, label: "", intro: "" },
  }));

export class Tree {
  /** @type {TreeNode[]} in the order of reading. It is replaced, never changed. */
  nodes = [];
  /** @type {TreeNode[]} */
  mainLine = [];
  /** Whether the nodes are the server's, and so have its ids. */
  branches = false;
  /** @type {Map<number, number>} by node: how many moves it has in common with the main line */
  #forks = new Map();
  #game = "";
  #wanted = "";
  #reading = false;
  #onRead;
  #onError;

  /**
   * @param {() => void} onRead
   * @param {(error: unknown) => void} onError
   */
  constructor(onRead, onError) {
    this.#onRead = onRead;
    this.#onError = onError;
  }

  /** @param {State} state the latest */
  follow({ id, revision, view: { tree, moves } }) {
    const wanted = JSON.stringify([id, tree ? [revision, tree.edition] : moves]);
    if (wanted === this.#wanted) return;
    if (!tree || id !== this.#game) this.#set(nodesOf(moves), false);
    this.#game = tree ? id : "";
    this.#wanted = wanted;
    if (!this.#reading) this.#read();
  }

  /** Quick edits are caught up with in one reading. */
  async #read() {
    this.#reading = true;
    for (let read = ""; this.#game && read !== this.#wanted; ) {
      const game = this.#game;
      read = this.#wanted;
      const nodes = await readTree(game).catch(this.#onError);
      if (!nodes || game !== this.#game) continue;
      this.#set(nodes, true);
      this.#onRead();
    }
    this.#reading = false;
  }

  /**
   * @param {TreeNode[]} nodes
   * @param {boolean} branches
   */
  #set(nodes, branches) {
    this.nodes = nodes;
    this.mainLine = nodes.filter(({ depth }) => depth === 0);
    this.branches = branches;
    this.#forks = new Map();
    for (const { node, parent, depth, ply } of nodes)
      this.#forks.set(node, depth === 0 ? ply : (this.#forks.get(parent ?? 0) ?? 0));
  }

  /** @param {State} state the id of its move among `nodes` */
  nodeOf({ view }) {
    return this.branches ? view.node : view.ply;
  }

  /** @param {State} state its ply, or in a variation the one after which that left the main line */
  mainPlyOf(state) {
    return this.#forks.get(this.nodeOf(state)) ?? 0;
  }
}
