// The bar above or below the board: a player, what they have taken, and their lead.
/** @import { Side, State } from "../types.js" */
import { otherSide } from "../board/geometry.js";
import { kindOf, pictureOf } from "../board/pictures.js";
import { element, fill, setAttributes } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { sideTitle, tr } from "../support/words.js";
import { Clock } from "./clock.js";

export class PlayerBar {
  element = element("div", { class: "player", role: "group" });
  clock = new Clock();
  #drawn = "";

  /**
   * @param {State} state
   * @param {Side} side
   */
  draw({ view, thinking }, side) {
    const player = view.players[side];
    setAttributes(this.element, {
      "aria-label": sideTitle(side),
      "data-side": side,
      "data-to-move": player.to_move,
      "data-thinking": player.to_move && thinking && player.computer,
    });
    const content = JSON.stringify([side, player.name, player.computer, player.captured, player.lead]);
    if (content === this.#drawn) return;
    this.#drawn = content;

    const kinds = player.captured.map((name) => kindOf(view, name));
    const label = tr("Captured: {1}", kinds.map((kind) => kind.title).join(", "));
    const pictures = kinds.map((kind, index) => {
      const picture = pictureOf(otherSide(side), kind);
      picture.classList.toggle("stacked", kind === kinds[index - 1]);
      return picture;
    });
    fill(
      this.element,
      element("span", { class: "avatar" }, icon(player.computer ? "computer" : "person")),
      element("span", { class: "name" }, player.name),
      element("span", { class: "turn" }),
      kinds.length > 0 &&
        element(
          "span",
          { class: "captured", role: "img", "aria-label": label },
          ...pictures,
        ),
      player.lead > 0 &&
        element("span", { class: "lead", title: tr("Lead in points") }, `+${player.lead}`),
      this.clock.element,
    );
  }
}
