// A modal dialog, which exists only while it is open.
/** @import { Child } from "../support/dom.js" */
import { button, element, fill, setText } from "../support/dom.js";
import { iconButton } from "../support/icons.js";
import { messageOf, tr } from "../support/words.js";
import { guardAgainstBack } from "./back.js";

export class Dialog {
  body = element("div", { class: "body" });
  #problem = element("p", { class: "problem", role: "alert" });
  #footer = element("footer");
  #form = element("form");
  #busy = false;

  /**
   * @param {string} name
   * @param {string} title
   * @param {boolean} [dismissible]
   */
  constructor(name, title, dismissible = true) {
    const close = dismissible && iconButton("close", tr("Close"), () => this.close());
    fill(this.#form, element("h2", {}, title), this.body, this.#problem, this.#footer, close);
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    const attributes = {
      "data-dialog": name,
      "aria-label": title,
      closedby: dismissible ? "any" : "none",
    };
    this.element = element("dialog", attributes, this.#form);
    // A stray click beside it must not cost what was typed or pasted.
    this.body.addEventListener("input", ({ target }) => {
      const typed = target instanceof Element && target.matches("textarea, input:not([type])");
      if (typed && dismissible) this.element.setAttribute("closedby", "closerequest");
    });
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => {
      this.element.addEventListener("close", () => resolve(this.element.remove()));
    });
  }

  /**
   * @param {Child[]} content
   * @param {Child[]} [buttons]
   */
  show(content, buttons = []) {
    fill(this.body, ...content);
    this.setButtons(buttons);
    if (this.element.open) return;
    document.body.append(this.element);
    this.element.showModal();
    guardAgainstBack();
  }

  /** @param {Child[]} buttons */
  setButtons(buttons) {
    fill(this.#footer, ...buttons);
  }

  /** @param {string} name of one that a second press, on a slow network, must not open again */
  static isOpen(name) {
    return document.querySelector(`dialog[open][data-dialog="${CSS.escape(name)}"]`) !== null;
  }

  close() {
    this.element.close();
  }

  /**
   * Runs one task at a time. If it fails, the dialog says why and keeps what was entered.
   * @param {() => unknown} task
   */
  async attempt(task) {
    if (this.#busy) return;
    this.#busy = true;
    this.element.ariaBusy = "true";
    setText(this.#problem, "");
    try {
      await task();
    } catch (error) {
      this.complain(error);
    }
    this.#busy = false;
    this.element.ariaBusy = "false";
  }

  /** @param {unknown} error */
  complain(error) {
    setText(this.#problem, messageOf(error));
  }

  /**
   * The button that Enter presses.
   * @param {string} label
   * @param {() => unknown} task
   */
  submitButton(label, task) {
    this.#form.onsubmit = () => this.attempt(task);
    return element("button", { type: "submit", class: "primary" }, label);
  }

  cancelButton() {
    return button({ "data-command": "cancel" }, () => this.close(), tr("Cancel"));
  }
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} verb
 * @param {string[]} [about] the name and the details of what it is about
 */
export async function confirmed(title, text, verb, [name, details] = []) {
  const dialog = new Dialog("confirm", title);
  let agreed = false;
  const agree = dialog.submitButton(verb, () => {
    agreed = true;
    dialog.close();
  });
  const about = name && element("p", {}, element("strong", {}, name), element("br"), details);
  dialog.show([about, element("p", {}, text)], [dialog.cancelButton(), agree]);
  await dialog.closed;
  return agreed;
}
