// How the piece in hand or under the pointer plays, and what it can do on the spot.
/** @import { Controller } from "../board/controller.js" */
/** @import { LegalMove } from "../types.js" */
import { faceOf, pictureOf } from "../board/pictures.js";
import { button, element, fill } from "../support/dom.js";
import { capitalised, tr } from "../support/words.js";

/** @param {LegalMove} action */
export const actionTitle = (action) => capitalised(action.title || action.written);

export class Aid {
  element = element("section", { class: "aid", id: "aid" });
  #drawn = "";
  #onSpotAction;

  /** @param {(action: LegalMove) => unknown} onSpotAction */
  constructor(onSpotAction) {
    this.#onSpotAction = onSpotAction;
  }

  /** @param {Controller} controller */
  draw({ view, picked, aim, askedAbout, spotAction }) {
    const { piece, side, note } = view.squares[picked ?? aim ?? askedAbout ?? ""] ?? {};
    const kind = view.pieces.find(({ name }) => name === piece);
    const face = piece && side && faceOf(view, side, piece);
    this.element.hidden = !spotAction && !view.pieces.some(({ help }) => help);
    this.element.toggleAttribute("data-asked", Boolean(spotAction ?? askedAbout ?? (picked && note)));
    const content = JSON.stringify([kind, face, note, spotAction]);
    if (content === this.#drawn) return;
    this.#drawn = content;

    if (!kind || !face) {
      fill(this.element, element("p", {}, tr("Point at a piece, or tap it, to see how it plays.")));
      return;
    }
    fill(
      this.element,
      pictureOf(face),
      element(
        "div",
        {},
        element("strong", {}, capitalised(face.title)),
        element("p", {}, [note, !spotAction && kind.help].filter(Boolean).join(" ")),
        spotAction &&
          button(
            { "data-command": "spot" },
            () => this.#onSpotAction(spotAction),
            actionTitle(spotAction),
          ),
      ),
    );
  }
}
