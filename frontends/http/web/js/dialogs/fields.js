// The parts that dialogs are made of.
/** @import { Attributes } from "../support/dom.js" */
/** @import { Choice } from "../types.js" */
import { button, element, fill } from "../support/dom.js";
import { capitalised } from "../support/words.js";

/** Radio buttons drawn as a row of chips, over the description of the chosen one. */
export class ChoiceField {
  #chips = element("div", { class: "chips" });
  #description = element("p", { class: "description" });
  #name;
  #onChange;
  value = "";

  /**
   * @param {string} name
   * @param {string} label
   * @param {(value: string) => unknown} [onChange]
   */
  constructor(name, label, onChange) {
    this.#name = name;
    this.#onChange = onChange;
    this.#description.id = `about-${name}`;
    this.element = element(
      "fieldset",
      { "aria-describedby": this.#description.id },
      element("legend", {}, label),
      this.#chips,
      this.#description,
    );
  }

  /**
   * @param {Choice[]} choices
   * @param {...string} wanted the first of these that is on offer is chosen
   */
  offer(choices, ...wanted) {
    const [chosen = choices[0]] = wanted.flatMap((name) => choices.filter((c) => c.name === name));
    fill(this.#chips, ...choices.map((choice) => this.#chip(choice, choice === chosen)));
    if (chosen) this.#choose(chosen);
    return this;
  }

  /** @param {Choice} choice */
  #choose(choice) {
    this.value = choice.name;
    this.#description.textContent = capitalised(choice.description ?? "");
  }

  /**
   * @param {Choice} choice
   * @param {boolean} checked
   */
  #chip(choice, checked) {
    const input = element("input", {
      type: "radio",
      name: this.#name,
      value: choice.name,
      checked,
    });
    input.addEventListener("change", () => {
      this.#choose(choice);
      this.#onChange?.(choice.name);
    });
    return element("label", {}, input, capitalised(choice.title));
  }
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) =>
  element("label", { class: "field" }, element("span", {}, label), control);

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(name, label, checked, onChange) {
  const box = element("input", { type: "checkbox", name, checked });
  box.addEventListener("change", () => onChange(box.checked));
  return element("label", { class: "switch" }, box, label);
}

/**
 * A wide button with a title over a line of detail.
 * @param {Attributes} attributes
 * @param {string} title
 * @param {string | undefined} detail
 * @param {() => unknown} onPress
 */
export function card(attributes, title, detail, onPress) {
  return button(
    { class: "card", ...attributes },
    onPress,
    element("strong", {}, title),
    detail && element("span", {}, detail),
  );
}
