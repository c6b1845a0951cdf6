// What pressing, releasing and choosing mean. It touches no element and knows no rules.
/** @import { LegalMove, Shape, Side, View } from "../types.js" */

/**
 * What the player asks of whoever owns the board. A move without `action` is not a legal one.
 * @typedef {{kind: "move", move: string, action?: LegalMove}
 *   | {kind: "shape", shape: Shape}
 *   | {kind: "picked" | "released" | "asked" | "empty" | "enemy" | "unplayable", square: string}} Intent
 */

export class Controller {
  /** @type {string | null} */
  picked = null;
  /** @type {string | null} the square under the pointer or the keyboard's cursor */
  aim = null;
  /** @type {string | null} a piece that was chosen and cannot be picked, but has help */
  askedAbout = null;
  /** @type {LegalMove[]} moves with the same squares, of which one must be chosen */
  options = [];
  /** The pointer is down on the picked piece. */
  held = false;
  #repicked = false;

  /**
   * @param {View} view
   * @param {Side} turn
   * @param {(intent: Intent) => void} onIntent
   */
  constructor(view, turn, onIntent) {
    this.view = view;
    this.turn = turn;
    this.onIntent = onIntent;
  }

  /**
   * @param {View} view
   * @param {Side} turn
   */
  show(view, turn) {
    const position = (/** @type {View} */ of) =>
      JSON.stringify([of.ply, Object.values(of.squares).map(({ piece, side }) => [piece, side])]);
    if (view !== this.view && (!view.can_move || position(view) !== position(this.view)))
      this.#letGo();
    this.view = view;
    this.turn = turn;
  }

  #letGo() {
    this.picked = this.askedAbout = null;
    this.options = [];
    this.held = false;
  }

  /** A pass is written with a square, but is no move of the piece there. */
  get pickedActions() {
    return this.view.actions.filter((action) => action.from === this.picked && !action.pass);
  }

  /** Those of them that take a piece which stands elsewhere. */
  get strikes() {
    return this.pickedActions.filter(
      ({ from, to, captures }) => to !== from && captures.length > 0 && !captures.includes(to),
    );
  }

  /** What the picked piece can do without leaving its square. */
  get spotAction() {
    return this.pickedActions.find((action) => action.to === action.from);
  }

  /**
   * A move that really goes to a square outranks one that only accepts a drop there.
   * @param {string | null} square
   */
  actionsTo(square) {
    if (!square || square === this.picked) return [];
    const moves = this.pickedActions.filter((action) => action.to !== action.from);
    const direct = moves.filter((action) => action.to === square);
    return direct.length > 0 ? direct : moves.filter((action) => action.also_to === square);
  }

  /** @param {string} square */
  canPick(square) {
    const { can_move, can_point, squares } = this.view;
    return can_move && !can_point && squares[square].side === this.turn;
  }

  /** @param {LegalMove} action */
  play(action) {
    this.#letGo();
    this.onIntent({ kind: "move", move: action.uci, action });
  }

  putDown() {
    const square = this.picked;
    this.#letGo();
    if (square) this.onIntent({ kind: "released", square });
  }

  /** @param {string} square */
  #pick(square) {
    if (this.view.can_point) return this.onIntent({ kind: "move", move: square });
    const { can_move, bottom, pieces, squares } = this.view;
    const { piece, side } = squares[square];
    const hasHelp = pieces.some(({ name, help }) => name === piece && help);
    this.askedAbout = hasHelp && !this.canPick(square) ? square : null;
    if (hasHelp && side !== (can_move ? this.turn : bottom))
      return this.onIntent({ kind: "asked", square });
    if (!can_move) return this.onIntent({ kind: "unplayable", square });
    if (!piece) return this.onIntent({ kind: "empty", square });
    if (!this.canPick(square)) return this.onIntent({ kind: "enemy", square });
    this.picked = square;
    this.onIntent({ kind: "picked", square });
  }

  /** @param {string} square */
  #drop(square) {
    const actions = this.actionsTo(square);
    const worth = (/** @type {LegalMove} */ action) =>
      this.view.pieces.findIndex((kind) => kind.name === action.choice);
    if (actions.length > 1) {
      this.options = actions.sort((one, other) => worth(other) - worth(one));
    } else if (actions.length === 1) {
      this.play(actions[0]);
    } else {
      // Only the rules can say why a piece cannot go somewhere, so they are asked.
      const move = this.picked + square;
      this.#letGo();
      this.onIntent({ kind: "move", move });
    }
  }

  /**
   * A friend is picked in place of the picked piece, unless a move goes there, as castling may.
   * @param {string} square
   */
  #pickOrDrop(square) {
    if (!this.picked || (this.canPick(square) && this.actionsTo(square).length === 0))
      this.#pick(square);
    else this.#drop(square);
  }

  /** @param {string} square chosen with the keyboard or a screen reader */
  select(square) {
    if (square === this.picked || this.options.length > 0) this.putDown();
    else this.#pickOrDrop(square);
  }

  /** @param {string | null} square */
  press(square) {
    this.aim = square;
    if (!square || this.options.length > 0) return this.putDown();
    this.#repicked = square === this.picked;
    this.#pickOrDrop(square);
    this.held = square === this.picked;
  }

  /** @param {string | null} square */
  release(square) {
    if (!this.held) return;
    this.held = false;
    if (!square || (square === this.picked && this.#repicked)) this.putDown();
    else if (square !== this.picked) this.#drop(square);
  }
}
