// The choice among moves with the same squares, such as a promotion's four pieces.
/** @import { LegalMove } from "../types.js" */
/** @import { Board } from "./board.js" */
import { button, element } from "../support/dom.js";
import { iconButton } from "../support/icons.js";
import { capitalised, tr } from "../support/words.js";
import { faceOf, pictureOf } from "./pictures.js";

/**
 * @param {Board} board
 * @param {LegalMove} action
 */
function optionButton(board, action) {
  const { view, turn } = board.controller;
  const face = action.choice ? faceOf(view, turn, action.choice) : undefined;
  const label = capitalised(face?.title ?? action.written);
  return button(
    { "aria-label": label, title: label, "data-choice": action.choice ?? undefined },
    () => board.act((controller) => controller.play(action)),
    face ? pictureOf(face) : label,
  );
}

/**
 * A column of pieces that hangs from the square moved to.
 * @param {Board} board
 */
export function makeChooser(board) {
  const { options } = board.controller;
  const { row, column } = board.geometry.placeOf(options[0].to);
  const cancel = () => board.act((controller) => controller.putDown());
  const buttons = options.map((action) => optionButton(board, action));
  buttons.push(iconButton("close", tr("Cancel"), cancel));

  const upwards = row >= board.geometry.ranks / 2;
  const list = element("div", { role: "group", "aria-label": tr("Choose a piece") }, ...buttons);
  list.classList.toggle("upwards", upwards);
  list.style.setProperty("--column", String(column));
  list.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const onwards = event.key === "ArrowRight" || event.key === (upwards ? "ArrowUp" : "ArrowDown");
    const present = buttons.findIndex((option) => option === event.target);
    buttons.at((present + (onwards ? 1 : -1)) % buttons.length)?.focus();
  });

  const chooser = element("div", { class: "chooser" }, list);
  chooser.addEventListener("pointerdown", (event) => event.target === chooser && cancel());

  // The tap that opened the choice ends in a click on whatever is now under the finger.
  let pressed = false;
  list.addEventListener("pointerdown", () => (pressed = true));
  list.addEventListener(
    "click",
    (event) => {
      if (event.pointerType === "touch" && !pressed) event.stopPropagation();
    },
    { capture: true },
  );
  return chooser;
}
