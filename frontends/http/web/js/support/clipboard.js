// Copies a field's text.
import { button, element, setText } from "./dom.js";
import { icon } from "./icons.js";
import { tr } from "./words.js";

/**
 * Over plain HTTP from another machine, a page has no clipboard object.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {HTMLElement[]} for a dialog's footer: what came of it, and the button
 */
export function copyControls(field) {
  const outcome = element("p", { class: "description outcome", role: "status" });
  const press = async () =>
    setText(outcome, (await copy(field)) ? tr("Copied.") : tr("Copy the selected text."));
  return [outcome, button({ "data-command": "copy" }, press, icon("copy"), tr("Copy"))];
}
