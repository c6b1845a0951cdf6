// The games in progress, as small boards.
/** @import { Side, View } from "../types.js" */
/** @import { LiveGame, Position } from "./types.js" */
import { Geometry } from "../board/geometry.js";
import { lineShapes } from "../board/lines.js";
import { Pieces } from "../board/pieces.js";
import { arrange, element, fill, setAttributes, svgElement } from "../support/dom.js";
import { tr } from "../support/words.js";

/**
 * @param {Geometry} geometry
 * @param {string[]} squares
 * @param {string} look
 */
function patchOf(geometry, squares, look) {
  const places = squares.map((square) => geometry.placeOf(square));
  const d = places.map(({ row, column }) => `M${column} ${row}h1v1h-1z`).join("");
  return svgElement("path", { class: look, d });
}

/**
 * @param {Position} position
 * @param {Geometry} geometry
 */
function groundOf({ files, ranks, look, last_move }, geometry) {
  const dark = Array.from({ length: look.points ? 0 : files * ranks }, (_, i) =>
    String(geometry.squareAt(Math.floor(i / files), i % files)),
  ).filter((square) => !geometry.isLight(square));
  return [
    patchOf(geometry, dark, "dark"),
    patchOf(geometry, last_move, "last"),
    ...lineShapes(look, geometry),
  ];
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
function playerOf(game, side) {
  const moves = game.awaited.length === 0 && game.turn === side;
  return element(
    "p",
    { "data-side": side, "data-to-move": moves },
    element("span", {}, game[side]),
    game.awaited.includes(side) && element("small", {}, tr("not seated")),
  );
}

class SmallBoard {
  #pieces = new Pieces();
  #ground = svgElement("svg", { class: "lines", "aria-hidden": "true" });
  #board = element("div", { class: "board" }, this.#ground, this.#pieces.element);
  #players = { black: element("div"), white: element("div") };
  #drawn = "";

  /** @param {LiveGame} game */
  constructor({ id, watchable, board: { files, ranks, look } }) {
    const parts = [this.#players.black, this.#board, this.#players.white];
    const link = { href: `/#${encodeURIComponent(id)}`, title: tr("Watch this game") };
    const frame = watchable ? element("a", link, ...parts) : element("div", {}, ...parts);
    this.element = element("li", { "data-game": id }, frame);
    setAttributes(this.#board, { "data-points": look.points });
    setAttributes(this.#ground, { viewBox: `0 0 ${files} ${ranks}` });
    for (const [name, value] of Object.entries({ files, ranks, rim: 0, shape: files / ranks }))
      this.#board.style.setProperty(`--${name}`, String(value));
  }

  /** @param {LiveGame} game */
  draw(game) {
    if (this.#drawn === (this.#drawn = JSON.stringify(game))) return;
    const { board } = game;
    const geometry = new Geometry(board.files, board.ranks, "white");
    const squares = Object.entries(board.squares).map(([name, on]) => [name, { ...on, marks: [] }]);
    const view = /** @type {View} */ ({ look: board.look, squares: Object.fromEntries(squares) });
    fill(this.#ground, ...groundOf(board, geometry));
    this.#pieces.draw(view, geometry);
    fill(this.#players.white, playerOf(game, "white"));
    fill(this.#players.black, playerOf(game, "black"));
  }
}

export class Games {
  #list = element("ul");
  element = element("section", { id: "games" }, element("h2", {}, tr("Games in progress")), this.#list);
  /** @type {Map<string, SmallBoard>} */
  #boards = new Map();

  /** @param {LiveGame[]} games */
  draw(games) {
    const before = this.#boards;
    this.#boards = new Map(games.map((game) => [game.id, before.get(game.id) ?? new SmallBoard(game)]));
    for (const game of games) this.#boards.get(game.id)?.draw(game);
    arrange(this.#list, [...this.#boards.values()].map((board) => board.element));
    this.element.hidden = games.length === 0;
  }
}
