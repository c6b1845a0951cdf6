// What the tutor says beside the board: advice, a review, or a step of a lesson.
/** @import { Card, Tone } from "../types.js" */
import { element, fill, setAttributes, setText } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { Buttons } from "./buttons.js";
import { makeProgress, setProgress } from "./progress.js";

const KIND_ICONS = /** @type {const} */ ({ advice: "idea", review: "graph", lesson: "learn" });
const TONE_ICONS = /** @type {const} */ ({ plain: "idea", good: "tick", bad: "danger" });

export class CardPanel {
  #emblem = element("span", { class: "emblem" });
  #title = element("h2", { id: "card-title" });
  #count = element("span", { class: "count", "aria-hidden": "true" });
  #progress = makeProgress();
  #text = element("p", { id: "card-text" });
  #feedback = element("div", { id: "feedback" });
  #words = element("div", { class: "words", tabindex: 0 }, this.#text, this.#feedback);
  #drawn = "";
  #buttons;

  /** @param {(name: string) => unknown} onPress */
  constructor(onPress) {
    this.#buttons = new Buttons(onPress);
    this.element = element(
      "section",
      { class: "tutor", id: "card", "aria-labelledby": this.#title.id },
      element("header", {}, this.#emblem, this.#title, this.#count),
      this.#progress,
      this.#words,
      this.#buttons.element,
    );
  }

  /** @param {Card | null} card */
  draw(card) {
    this.element.hidden = !card;
    const content = JSON.stringify(card);
    if (content === this.#drawn) return;
    this.#drawn = content;
    this.#buttons.draw(card?.buttons ?? []);
    if (!card) return;

    const { kind, title, text, feedback, tone, busy, done, total } = card;
    const counting = total > 0 && (busy || kind === "lesson");
    const titleTone = feedback ? "plain" : tone;
    setAttributes(this.element, { "data-kind": kind, "data-busy": busy });
    setAttributes(this.#emblem, { "data-tone": titleTone });
    fill(this.#emblem, icon(titleTone === "plain" ? KIND_ICONS[kind] : TONE_ICONS[titleTone]));
    setText(this.#title, title);
    setText(this.#count, counting ? `${done} / ${total}` : "");
    setProgress(this.#progress, done, counting ? total : 0);
    setText(this.#text, text);
    this.#drawFeedback(feedback, tone);
  }

  /**
   * @param {string} feedback
   * @param {Tone} tone
   */
  #drawFeedback(feedback, tone) {
    setAttributes(this.#feedback, { hidden: !feedback, "data-tone": tone });
    fill(
      this.#feedback,
      element("span", { class: "emblem", "data-tone": tone }, icon(TONE_ICONS[tone])),
      element("p", {}, feedback),
    );
    this.#words.scrollTop = feedback ? this.#feedback.offsetTop : 0;
  }
}
