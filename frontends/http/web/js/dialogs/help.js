// How to use the board, and how this game's pieces play.
/** @import { View } from "../types.js" */
import { faceOf, pictureOf } from "../board/pictures.js";
import { element } from "../support/dom.js";
import { capitalised, tr } from "../support/words.js";
import { Dialog } from "./dialog.js";

/**
 * Each game has its own notation, so the example is a move of this one.
 * @param {View} view
 */
function typingHelp({ actions, moves }) {
  const move = actions.find(({ pass }) => !pass) ?? moves[0];
  return move
    ? tr("Type a move, such as {1} or {2}, and press Enter.", move.written, move.uci)
    : tr("Type a move, and press Enter.");
}

/** @param {View} view */
const topics = (view) => [
  [
    tr("Moving"),
    tr(
      "Drag a piece, or pick it and then where it goes. Dots show where it can go, and rings what it can capture. From a red diamond it captures a piece that stands elsewhere.",
    ),
  ],
  [
    tr("Marks"),
    tr(
      "The last move is yellow. A king or general in danger is red, with an exclamation mark. A snowflake marks a frozen piece, and a cross a capture.",
    ),
  ],
  [
    tr("Keyboard"),
    tr(
      "Tab shows the green cursor and the arrows move it. Enter or Space picks and drops, and Esc lets go.",
    ),
  ],
  [tr("Typing"), typingHelp(view)],
  [
    tr("Earlier moves"),
    tr(
      "Press Page Up, Page Down, Home or End, or pick a move in the list. Off the board, ← and → work too.",
    ),
  ],
  [
    tr("Analysis"),
    tr(
      "Press Analyse, and move anywhere to try a variation. Right-click a move for its menu. Draw on the board with the right button; Shift and Alt change the colour.",
    ),
  ],
  [
    tr("Keys in an analysis"),
    tr(
      "↑ and ↓ change between variations, and Delete deletes one. C comments, D draws, E opens the explorer, F flips the board, and L switches the engine.",
    ),
  ],
  [tr("Saving"), tr("Every move is saved. Leave at any time, and play on later.")],
];

/** @param {View} view */
export function showHelp(view) {
  const dialog = new Dialog("help", tr("Help"));
  const entry = (/** @type {string} */ title, /** @type {string} */ text) =>
    element("div", {}, element("strong", {}, title), element("p", {}, text));
  const pieces = view.pieces
    .filter((kind) => kind.help)
    .map((kind) =>
      element(
        "div",
        { class: "aid" },
        pictureOf(faceOf(view, "white", kind.name)),
        entry(capitalised(kind.title), kind.help),
      ),
    );
  dialog.body.tabIndex = 0;
  dialog.show([...pieces, ...topics(view).map(([title, text]) => entry(title, text))]);
}
