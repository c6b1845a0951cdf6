// The parts that dialogs are made of.
/** @import { Attributes } from "../support/dom.js" */
/** @import { Field, Values } from "../types.js" */
import { button, element, setText } from "../support/dom.js";
import { capitalised } from "../support/words.js";

/** For text that is no prose. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

const MOST_NUMBER_CHIPS = 8;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const labelled = (label, control) =>
  element("label", { class: "field" }, element("span", {}, label), control);

/**
 * @param {Field} field
 * @param {Field["choices"]} numbers those of its choices that share one chip, which drops down
 */
function scaleOf({ title, value }, numbers) {
  const span = `${numbers[0].title}–${numbers[numbers.length - 1].title}`;
  const options = numbers.map((choice) =>
    element("option", { value: choice.name, selected: choice.name === value }, choice.title),
  );
  const prompt = element("option", { value: "", hidden: true }, span);
  return element("select", { "aria-label": `${title} ${span}` }, prompt, ...options);
}

/** @param {Field} field as radio buttons, which are drawn as chips */
function chipsOf(field) {
  const { name, title, type, value, choices } = field;
  const numbers = choices.filter((choice) => /^\d+$/.test(choice.name));
  const scale = numbers.length > MOST_NUMBER_CHIPS ? scaleOf(field, numbers) : undefined;
  const chips = choices
    .filter((choice) => !scale || !numbers.includes(choice))
    .map((choice) => {
      const attributes = { type: "radio", name, value: choice.name, checked: choice.name === value };
      return element("label", {}, element("input", attributes), capitalised(choice.title));
    });
  const row = element("div", { class: `chips ${type}` }, ...chips, scale);
  row.addEventListener("input", ({ target }) => {
    if (target === scale) for (const radio of row.querySelectorAll("input")) radio.checked = false;
    else if (scale) scale.value = "";
  });
  return [title && element("legend", {}, title), row];
}

/** @param {Field} field one line of prose, which wraps. Enter sends its form. */
function proseOf({ name, title, value }) {
  const text = element("textarea", { name, rows: 5, class: "prose", enterkeyhint: "done" }, value);
  text.setSelectionRange(value.length, value.length);
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    text.form?.requestSubmit();
  });
  return labelled(title, text);
}

/** @param {Field} field */
function inputOf(field) {
  const { name, title, type, value } = field;
  if (type === "choice" || type === "answer") return chipsOf(field);
  if (type === "prose") return [proseOf(field)];
  if (type !== "switch") return [labelled(title, element("input", { name, value, ...VERBATIM }))];
  const box = element("input", { type: "checkbox", name, checked: value === "true" });
  return [element("label", { class: "switch" }, box, title)];
}

/**
 * A field over its help, or the description of its choice. What is entered becomes its `value`.
 * @param {Field} field
 * @param {() => unknown} onChange
 */
export function controlOf(field, onChange) {
  const about = element("p", { class: "description", id: `about-${field.name}` });
  const attributes = { disabled: !field.enabled, "aria-describedby": about.id };
  const node = element("fieldset", attributes, ...inputOf(field), about);
  function describe() {
    const chosen = field.choices.find(({ name }) => name === field.value);
    setText(about, capitalised(chosen?.description || field.help));
  }
  node.addEventListener("input", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    field.value = field.type === "switch" ? String(input.checked) : input.value;
    describe();
  });
  node.addEventListener("change", onChange);
  describe();
  return node;
}

/** @type {(fields: Field[]) => Values} */
export const valuesOf = (fields) =>
  Object.fromEntries(fields.map(({ name, value }) => [name, value]));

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
