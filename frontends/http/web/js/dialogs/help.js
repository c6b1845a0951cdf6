// How to use the board, and how this game's pieces play.
/** @import { View } from "../types.js" */
import { pictureOf } from "../board/pictures.js";
import { element } from "../support/dom.js";
import { capitalised, tr } from "../support/words.js";
import { Dialog } from "./dialog.js";

const topics = () => [
  [
    tr("Moving"),
    tr(
      "Drag a piece, or pick it and then its square. Dots show where it can go, and rings what it can capture.",
    ),
  ],
  [
    tr("Marks"),
    tr(
      "The last move is yellow. A king in danger is red, with an exclamation mark. A snowflake marks a frozen piece, and a cross a capture.",
    ),
  ],
  [
    tr("Keyboard"),
    tr(
      "Tab shows the green cursor and the arrows move it. Enter or Space picks and drops, and Esc lets go.",
    ),
  ],
  [tr("Typing"), tr("Type a move, such as e4, Nf3 or g1f3, and press Enter.")],
  [
    tr("Earlier moves"),
    tr(
      "Press Page Up, Page Down, Home or End, or pick a move in the list. Off the board, ← and → work too.",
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
        pictureOf("white", kind),
        entry(capitalised(kind.title), kind.help),
      ),
    );
  dialog.body.tabIndex = 0;
  dialog.show([...pieces, ...topics().map(([title, text]) => entry(title, text))]);
}
