// A row of actions. Those for which it has no room wait behind its last button.
/** @import { Action } from "../types.js" */
import { Dialog } from "../dialogs/dialog.js";
import { card } from "../dialogs/fields.js";
import { button, element, fillButtons, setAttributes, setEnabled } from "../support/dom.js";
import { hasIcon, icon, iconButton } from "../support/icons.js";
import { tr } from "../support/words.js";

/** @type {Record<string, string | undefined>} for actions that have none, or another's */
const OWN_ICONS = {
  ...{ "engine-options": "settings", position: "analyse", class: "class" },
  ...{ svg: "save", html: "save", me: "person", name: "person", "make-lesson": "edit" },
};

/** @param {Action} action */
function iconOf({ name, icon: own }) {
  const found = [OWN_ICONS[name] ?? own, name].find(hasIcon);
  return found && icon(found);
}

/** @type {Record<string, ((action: Action) => boolean) | undefined>} by place: who gets a button */
const IN_SIGHT = {
  header: ({ name, pinned }) => pinned || name === "settings",
  export: ({ name }) => name === "pgn",
  play: ({ kind, pinned }) => pinned || kind === "plain",
  study: (action) => action.pinned || iconOf(action) !== undefined,
};

export class Toolbar {
  /** @type {Action[]} */
  #actions = [];
  /** @type {HTMLButtonElement[]} by action */
  #buttons = [];
  #more = iconButton("more", tr("More"), () => this.#showRest());
  #drawn = "";
  #inSight;
  #onPress;

  /**
   * @param {string} place
   * @param {(action: Action) => unknown} onPress
   */
  constructor(place, onPress) {
    this.#onPress = onPress;
    this.#inSight = IN_SIGHT[place] ?? (() => true);
    this.#more.append(element("span", {}, tr("More")));
    this.element = element("div", { class: "toolbar", "data-place": place });
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.element);
  }

  /** @param {Action[]} actions */
  draw(actions) {
    this.#actions = actions;
    const content = JSON.stringify(actions.map(({ name, title, label }) => [name, title, label]));
    const changed = content !== this.#drawn;
    if (changed) this.#rebuild();
    this.#drawn = content;
    actions.forEach(({ enabled, main }, index) => {
      setEnabled(this.#buttons[index], enabled);
      setAttributes(this.#buttons[index], { class: main && enabled ? "primary" : "quiet" });
    });
    if (changed) this.#fit();
  }

  #rebuild() {
    const roomy = ["header", "export"].includes(this.element.dataset.place ?? "");
    this.#buttons = this.#actions.map((action, index) => {
      const { name, title, label, help, kind, group, pinned } = action;
      const data = { "data-command": name, "data-group": group, "data-pinned": pinned };
      const picture = iconOf(action);
      // A phone's header has room for all the pinned lists only under their short names.
      const spelledOut = roomy && !(pinned && kind === "list");
      const words = spelledOut || (picture && !/\p{L}/u.test(label)) ? title : label;
      // Someone who speaks to the page says the words that they see.
      const inTitle = title.toLowerCase().includes(words.toLowerCase());
      return button(
        { name, "aria-label": inTitle ? title : `${words}: ${title}`, title: help, ...data },
        () => this.#onPress(this.#actions[index]),
        picture,
        element("span", {}, words),
      );
    });
    fillButtons(this.element, [...this.#buttons, this.#more]);
  }

  /** Those that are not pinned give up their places first. None gives up its words. */
  #fit() {
    const overflows = () => this.element.scrollWidth > this.element.clientWidth;
    const wanted = this.#buttons.filter((_, index) => this.#inSight(this.#actions[index]));
    for (const node of this.#buttons) node.hidden = !wanted.includes(node);
    this.#more.hidden = wanted.length === this.#buttons.length;
    if (!overflows()) return;
    this.#more.hidden = false;
    for (const node of wanted) node.hidden = true;
    const inOrder = this.element.dataset.place === "study";
    const isFirst = (/** @type {HTMLElement} */ node) => inOrder || "pinned" in node.dataset;
    for (const node of [...wanted.filter(isFirst), ...wanted.filter((each) => !isFirst(each))]) {
      node.hidden = false;
      node.hidden = overflows();
    }
  }

  #showRest() {
    const dialog = new Dialog("more", tr("More"));
    const rest = this.#actions.filter((_, index) => this.#buttons[index].hidden);
    const cards = rest.map((action) => {
      const attributes = { "data-command": action.name, "aria-disabled": String(!action.enabled) };
      const node = card(attributes, action.title, action.help, () => {
        dialog.close();
        this.#onPress(action);
      });
      node.prepend(iconOf(action) ?? icon("next"));
      return node;
    });
    dialog.show([element("div", { class: "cards" }, ...cards)]);
  }
}
