// Where each square is drawn. Rows and columns count from the top left corner.
/** @import { Side } from "../types.js" */

const FILE_A = "a".charCodeAt(0);

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "white" ? "black" : "white");

/**
 * Its file and its rank, from 0.
 * @param {string} square
 */
export const coordinatesOf = (square) => ({
  file: square.charCodeAt(0) - FILE_A,
  rank: Number(square.slice(1)) - 1,
});

export class Geometry {
  /**
   * @param {number} files
   * @param {number} ranks
   * @param {Side} bottom
   */
  constructor(files, ranks, bottom) {
    this.files = files;
    this.ranks = ranks;
    this.bottom = bottom;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  squareAt(row, column) {
    if (row < 0 || row >= this.ranks || column < 0 || column >= this.files) return null;
    const white = this.bottom === "white";
    const file = white ? column : this.files - 1 - column;
    return String.fromCharCode(FILE_A + file) + (white ? this.ranks - row : row + 1);
  }

  /** @param {string} square */
  placeOf(square) {
    const { file, rank } = coordinatesOf(square);
    return this.bottom === "white"
      ? { row: this.ranks - 1 - rank, column: file }
      : { row: rank, column: this.files - 1 - file };
  }

  /**
   * White's right-hand corner is light.
   * @param {string} square
   */
  isLight(square) {
    const { file, rank } = coordinatesOf(square);
    return (this.files - file + rank) % 2 === 1;
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  distance(from, to) {
    const [start, end] = [this.placeOf(from), this.placeOf(to)];
    return Math.hypot(start.row - end.row, start.column - end.column);
  }
}
