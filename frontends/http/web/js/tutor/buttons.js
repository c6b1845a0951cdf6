// A row of the tutor's buttons. The board knows what none of them means.
/** @import { Button } from "../types.js" */
import { button, element, fill } from "../support/dom.js";

const CLASSES = { plain: undefined, main: "primary", answer: "answer" };

export class Buttons {
  element = element("div", { class: "buttons" });
  #drawn = "";
  #onPress;

  /** @param {(name: string) => unknown} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
  }

  /**
   * A button that stays keeps the focus.
   * @param {Button[]} buttons
   */
  draw(buttons) {
    this.element.hidden = buttons.length === 0;
    const content = JSON.stringify(buttons);
    if (content === this.#drawn) return;
    this.#drawn = content;

    const focused = this.element.querySelector(":focus")?.getAttribute("data-button");
    const nodes = buttons.map(({ name, title, role }) =>
      button({ class: CLASSES[role], "data-button": name }, () => this.#onPress(name), title),
    );
    fill(this.element, ...nodes);
    nodes.find((node) => node.dataset.button === focused)?.focus({ preventScroll: true });
  }
}
