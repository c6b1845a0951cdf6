// What narrows a list: a text to search for, and a few choices beside it.
/** @import { Field } from "../types.js" */
import { VERBATIM, controlOf } from "../dialogs/fields.js";
import { element } from "../support/dom.js";
import { capitalised } from "../support/words.js";

/** @param {Field} field */
function inputOf({ name, title, help, type, value, choices }) {
  const named = { name, "aria-label": title };
  if (type !== "choice" && type !== "answer") {
    const look = { type: "search", placeholder: help || title };
    return element("input", { ...named, ...look, value, ...VERBATIM });
  }
  const options = choices.map((choice) => {
    const attributes = { value: choice.name, selected: choice.name === value };
    return element("option", attributes, capitalised(choice.title));
  });
  return element("select", named, ...options);
}

/**
 * What is entered becomes a field's `value`.
 * @param {Field[]} fields
 * @param {() => unknown} onChange
 */
export function makeFilters(fields, onChange) {
  const controls = fields.map((field) => {
    if (field.type === "switch") return controlOf(field, onChange);
    const input = inputOf(field);
    input.addEventListener("input", () => {
      field.value = input.value;
      onChange();
    });
    return input;
  });
  return element("search", { class: "filters" }, ...controls);
}
