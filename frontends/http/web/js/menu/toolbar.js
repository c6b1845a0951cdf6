// A row of actions. Those for which it has no room wait behind its last button.
/** @import { Action } from "../types.js" */
import { Dialog } from "../dialogs/dialog.js";
import { card } from "../dialogs/fields.js";
import { button, element, fillButtons, setAttributes, setEnabled } from "../support/dom.js";
import { hasIcon, icon, iconButton } from "../support/icons.js";
import { tr } from "../support/words.js";

export class Toolbar {
  /** @type {Action[]} */
  #actions = [];
  /** @type {HTMLButtonElement[]} by action */
  #buttons = [];
  #more = iconButton("more", tr("More"), () => this.#showRest());
  #drawn = "";
  #onPress;

  /**
   * @param {string} place
   * @param {(action: Action) => unknown} onPress
   */
  constructor(place, onPress) {
    this.#onPress = onPress;
    this.element = element("div", { class: "toolbar", "data-place": place });
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.element);
  }

  /** @param {Action[]} actions */
  draw(actions) {
    this.#actions = actions;
    const content = JSON.stringify(actions.map(({ name, title, label }) => [name, title, label]));
    if (content !== this.#drawn) this.#rebuild();
    this.#drawn = content;
    actions.forEach(({ enabled, main }, index) => {
      setEnabled(this.#buttons[index], enabled);
      setAttributes(this.#buttons[index], { class: main && enabled ? "primary" : "quiet" });
    });
  }

  #rebuild() {
    const roomy = ["header", "export"].includes(this.element.dataset.place ?? "");
    this.#buttons = this.#actions.map((action, index) => {
      const { name, title, label, help, group, pinned } = action;
      const data = { "data-command": name, "data-group": group, "data-pinned": pinned };
      return button(
        { name, "aria-label": title, title: help, ...data },
        () => this.#onPress(this.#actions[index]),
        hasIcon(action.icon) && icon(action.icon),
        element("span", {}, roomy ? title : label),
      );
    });
    fillButtons(this.element, [...this.#buttons, this.#more]);
    this.#fit();
  }

  /** Those that are not pinned give up their words first, and then their places. */
  #fit() {
    const overflows = () => this.element.scrollWidth > this.element.clientWidth;
    for (const node of this.#buttons) node.hidden = false;
    this.#more.hidden = true;
    setAttributes(this.element, { "data-tight": false });
    setAttributes(this.element, { "data-tight": overflows() });
    if (!overflows()) return;
    this.#more.hidden = false;
    for (const node of this.#buttons) node.hidden = true;
    for (const pinned of [true, false])
      for (const node of this.#buttons.filter((_, i) => this.#actions[i].pinned === pinned)) {
        node.hidden = false;
        node.hidden = overflows();
      }
  }

  #showRest() {
    const dialog = new Dialog("more", tr("More"));
    const rest = this.#actions.filter((_, index) => this.#buttons[index].hidden);
    const cards = rest.map((action) => {
      const attributes = { "data-command": action.name, "aria-disabled": String(!action.enabled) };
      return card(attributes, action.title, action.help, () => {
        dialog.close();
        this.#onPress(action);
      });
    });
    dialog.show([element("div", { class: "cards" }, ...cards)]);
  }
}
