// Shares the sections out between the panel and, where a study has the room, a second column.
import { arrange, element } from "../support/dom.js";

/** As in css/study.css. */
const WIDE = matchMedia("(min-width: 75rem) and (min-aspect-ratio: 3 / 2)");

export class Columns {
  /** A column of sections, of which the moves take the room that is left. */
  panel = element("div", { class: "panel" });
  side = element("div", { class: "panel side" });
  #sections;
  #movable;
  #studying = false;

  /**
   * @param {HTMLElement[]} sections
   * @param {HTMLElement[]} movable those of them that may go to the side
   */
  constructor(sections, movable) {
    this.#sections = sections;
    this.#movable = movable;
    WIDE.addEventListener("change", () => this.draw(this.#studying));
  }

  /** @param {boolean} studying */
  draw(studying) {
    this.#studying = studying;
    const roomy = WIDE.matches && document.documentElement.dataset.text !== "large";
    const aside = studying && roomy ? this.#movable : [];
    this.side.hidden = aside.length === 0;
    arrange(this.side, aside);
    arrange(
      this.panel,
      this.#sections.filter((section) => !aside.includes(section)),
    );
  }
}
