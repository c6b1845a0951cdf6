// Any form of the host's, as a dialog.
/** @import { Table } from "../state/table.js" */
/** @import { Details, Field, Form, Values } from "../types.js" */
import { Dialog } from "../dialogs/dialog.js";
import { card, controlOf, valuesOf } from "../dialogs/fields.js";
import * as api from "../state/api.js";
import { changeSetting, prefer, preferences, settings } from "../state/preferences.js";
import { arrange, button, element, setText } from "../support/dom.js";
import { capitalised } from "../support/words.js";

class FormDialog {
  #table;
  #form;
  #details;
  #note = element("p", { class: "description" });
  /** @type {Map<string, {field: Field, node: HTMLElement}>} */
  #drawn = new Map();
  /** @type {Promise<unknown>} changes are followed up one after another */
  #settled = Promise.resolve();
  sent = false;

  /**
   * @param {Table} table
   * @param {Form} form
   * @param {Details} details
   */
  constructor(table, form, details) {
    this.#table = table;
    this.#form = form;
    this.#details = details;
    this.dialog = new Dialog(form.name, form.title);
  }

  show() {
    const { dialog } = this;
    const { fields, submit, dismiss } = this.#form;
    const leave = button({ "data-command": "cancel" }, () => dialog.close(), dismiss);
    setText(this.#note, this.#form.note);
    if (fields.length === 1 && fields[0].type === "answer")
      return dialog.show([this.#answers(fields[0]), this.#note], [leave]);

    const main = submit
      ? dialog.submitButton(submit, () => this.#settled.then(() => this.#submit()))
      : dialog.submitButton(dismiss, () => dialog.close());
    main.autofocus = true;
    const oneLine = fields.length === 1 && fields[0].type === "text";
    dialog.element.className = submit && !oneLine ? "form" : "narrow";
    dialog.show(this.#controls(), [submit && leave, main]);
    dialog.body.querySelector("textarea")?.focus();
    if (!oneLine) return;
    dialog.body.querySelector("input")?.focus();
    dialog.body.querySelector("input")?.select();
  }

  /** @param {Field} question the only one, so that its answer is the whole form's */
  #answers(question) {
    const cards = question.choices.map(({ name, title, description }) =>
      card({ "data-answer": name }, capitalised(title), capitalised(description), () => {
        question.value = name;
        this.dialog.attempt(() => this.#submit());
      }),
    );
    return element("div", { class: "cards" }, ...cards);
  }

  /** A field that is as it was keeps its element, and so the focus. */
  #controls() {
    const nodes = this.#form.fields.map((field, index) => {
      let drawn = this.#drawn.get(field.name);
      if (!drawn || JSON.stringify(drawn.field) !== JSON.stringify(field))
        drawn = { field, node: controlOf(field, () => this.#follow(field)) };
      this.#drawn.set(field.name, drawn);
      this.#form.fields[index] = drawn.field;
      return drawn.node;
    });
    return [...nodes, this.#note];
  }

  /** @param {Field} field which has changed, as others may have to */
  #follow({ name, value, type }) {
    const instant = !this.#form.submit;
    if (type === "text" && !instant) return;
    this.#settled = this.#settled
      .then(() => (instant ? this.#send({ [name]: value }) : undefined))
      .then(() => this.#askAgain())
      .catch((error) => this.dialog.complain(error));
  }

  /** @returns {Promise<unknown>} once it has an answer that nothing entered has overtaken */
  async #askAgain() {
    const values = valuesOf(this.#form.fields);
    const form = await readForm(this.#table, this.#form.name, { ...this.#details, values });
    if (JSON.stringify(values) !== JSON.stringify(valuesOf(this.#form.fields)))
      return this.#askAgain();
    this.#form = form;
    setText(this.#note, form.note);
    arrange(this.dialog.body, this.#controls());
    const fresh = form.fields.find(({ name }) => !(name in values));
    return fresh && this.#drawn.get(fresh.name)?.node.scrollIntoView({ block: "nearest" });
  }

  async #submit() {
    await this.#send(valuesOf(this.#form.fields));
    this.sent = true;
    this.dialog.close();
  }

  /** @param {Values} values the settings are this browser's, and so are its new-game choices */
  async #send(values) {
    const { name } = this.#form;
    if (name === "settings") return changeSetting(values);
    await this.#table.act(name, { ...this.#details, values });
    if (name === "new") prefer({ newGame: { ...values, fen: "", peer: "" } });
  }
}

/** @type {(table: Table, name: string, details: Details) => Promise<Form>} */
const readForm = (table, name, details) =>
  api.readForm(table.latest.id, name, { ...details, ply: table.askedPly });

/**
 * @param {Table} table
 * @param {string} name
 * @param {Details} details
 * @returns {Promise<boolean>} once it is closed: whether it was sent
 */
export async function showForm(table, name, details) {
  const values = { settings: settings(), new: preferences.newGame }[name];
  const form = new FormDialog(table, await readForm(table, name, { ...details, values }), details);
  if (Dialog.isOpen(name)) return false;
  form.show();
  await form.dialog.closed;
  return form.sent;
}
