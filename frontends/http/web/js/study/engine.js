// The engine's lines, each with its score and its idea.
/** @import { Action, Engine, EngineLine } from "../types.js" */
import { prefer, preferences } from "../state/preferences.js";
import { arrange, button, element, setAttributes, setText } from "../support/dom.js";
import { iconButton } from "../support/icons.js";
import { tr } from "../support/words.js";

/** @typedef {(name: string, subject: string) => unknown} OnAct */

const PHONE = "(max-width: 34rem), (max-height: 32rem)";

/** Lines change several times a second. Their buttons stay, so that no press is lost. */
class Line {
  #score = element("span", { class: "eval" });
  #moves = element("div", { class: "sequence" });
  #idea = element("p", { class: "idea" });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #subject = "";
  #onAct;

  /** @param {OnAct} onAct */
  constructor(onAct) {
    this.#onAct = onAct;
    const add = () => onAct("add-line", this.#subject);
    const adder = iconButton("plus", tr("Add this line to the moves"), add);
    this.element = element("li", {}, this.#score, this.#moves, adder, this.#idea);
  }

  /** @param {number} index */
  #makeButton(index) {
    const attributes = { tabindex: index > 0 && -1 };
    const node = button(attributes, () => this.#onAct("line", node.value), element("small"));
    node.append(element("span"));
    return node;
  }

  /** @param {EngineLine} line */
  draw({ score, chances, idea, moves, subject }) {
    this.#subject = subject;
    setText(this.#score, score);
    setAttributes(this.#score, { "data-ahead": chances < 0.5 ? "black" : "white" });
    setText(this.#idea, idea);
    const buttons = moves.map((move, index) => {
      const node = (this.#buttons[index] ??= this.#makeButton(index));
      node.value = move.subject;
      setText(node.children[0], move.number);
      setText(node.children[1], move.written);
      return node;
    });
    arrange(this.#moves, buttons);
    return this.element;
  }
}

export class EnginePanel {
  #name = element("strong");
  #progress = element("span");
  #trouble = element("p", { class: "warning", role: "alert" });
  #list = element("ol", { tabindex: 0, "aria-label": tr("Engine lines") });
  #fold = iconButton("fold", tr("Show all lines"), () => this.#setFolded(!this.#folded));
  #folded = preferences.foldedEngine ?? matchMedia(PHONE).matches;
  /** @type {Line[]} */
  #lines = [];
  #switch;
  #onAct;

  /**
   * @param {HTMLElement} toolbar of the engine's further actions
   * @param {OnAct} onAct
   */
  constructor(toolbar, onAct) {
    this.#onAct = onAct;
    const attributes = { role: "switch", "data-command": "engine" };
    this.#switch = button(attributes, () => onAct("engine", ""));
    const about = element("p", {}, this.#name, this.#progress);
    const header = element("header", {}, this.#switch, about, toolbar, this.#fold);
    this.element = element("section", { class: "engine", id: "engine" }, header);
    this.element.append(this.#trouble, this.#list);
  }

  /** @param {boolean} folded to the best line */
  #setFolded(folded) {
    this.#folded = folded;
    prefer({ foldedEngine: folded });
    this.#drawFold();
  }

  #drawFold() {
    setAttributes(this.element, { "data-folded": this.#folded && !this.#list.hidden });
    setAttributes(this.#fold, { "aria-expanded": String(!this.#folded) });
  }

  /**
   * @param {Engine | null} engine
   * @param {Action} [action] that switches it, where there is one
   */
  draw(engine, action) {
    this.element.hidden = !action;
    if (!action) return;
    setAttributes(this.#switch, {
      "aria-label": action.label,
      "aria-checked": String(engine !== null),
      title: action.help,
    });
    setAttributes(this.element, { "data-busy": engine?.busy });
    setText(this.#name, engine?.name ?? action.label);
    setText(this.#progress, engine?.progress || (engine?.score ?? ""));
    setText(this.#trouble, engine?.trouble ?? "");
    this.#list.hidden = this.#fold.hidden = !engine;
    this.#list.style.setProperty("--lines", String(engine?.most_lines ?? 0));
    this.#drawFold();
    const lines = engine?.lines ?? [];
    arrange(
      this.#list,
      lines.map((line, index) => (this.#lines[index] ??= new Line(this.#onAct)).draw(line)),
    );
  }
}
