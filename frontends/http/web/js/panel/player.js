// The bar above or below the board: a player, what they have taken, and their points or their lead.
/** @import { Face, Player, Side, State } from "../types.js" */
import { otherSide } from "../board/geometry.js";
import { faceOf, pictureOf } from "../board/pictures.js";
import { element, fill, setAttributes } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";
import { Clock } from "./clock.js";

/** @param {Face[]} faces */
function capturedOf(faces) {
  const label = tr("Captured: {1}", faces.map((face) => face.title).join(", "));
  const pictures = faces.map((face, index) => {
    const picture = pictureOf(face);
    picture.classList.toggle("stacked", face === faces[index - 1]);
    return picture;
  });
  return element("span", { class: "captured", role: "img", "aria-label": label }, ...pictures);
}

/** @param {Player} player */
function pointsOf({ score, lead }) {
  if (score) return element("span", { class: "score", title: tr("Points") }, score);
  return lead > 0 && element("span", { class: "lead", title: tr("Lead in points") }, `+${lead}`);
}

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
    const { title, colour } = view.look[side];
    setAttributes(this.element, {
      "aria-label": title,
      "data-side": side,
      "data-to-move": player.to_move,
      "data-thinking": player.to_move && thinking && player.computer,
    });
    const faces = player.captured.map((piece) => faceOf(view, otherSide(side), piece));
    const { name, rating, computer, lead, score, away } = player;
    const content = JSON.stringify([title, colour, name, rating, computer, faces, lead, score, away]);
    if (content === this.#drawn) return;
    this.#drawn = content;

    // White and Black are known by their shades. A side of another colour is named.
    const sign = colour ? title : icon(computer ? "computer" : "person");
    const avatar = element("span", { class: "avatar", "data-named": colour !== null }, sign);
    avatar.style.backgroundColor = colour ?? "";
    fill(
      this.element,
      avatar,
      name !== sign && element("span", { class: "name" }, name),
      rating && element("span", { class: "rating" }, rating),
      away && element("span", { class: "away" }, tr("Away")),
      element("span", { class: "turn" }),
      faces.length > 0 && capturedOf(faces),
      pointsOf(player),
      this.clock.element,
    );
  }
}
