// What is said beside the board: advice, a review, a step of a lesson, or an offer.
/** @import { Card, Tone } from "../types.js" */
/** @import { IconName } from "../support/icons.js" */
import { button, element, fill, fillButtons, setAttributes, setText } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { makeProgress, setProgress } from "./progress.js";
import { starsOf } from "./stars.js";

/** @type {Record<string, IconName | undefined>} */
const KIND_ICONS = { review: "graph", lesson: "learn", offer: "people" };
const TONE_ICONS = /** @type {const} */ ({ plain: "idea", good: "tick", bad: "danger" });

export class CardPanel {
  #emblem = element("span", { class: "emblem" });
  #title = element("h2", { id: "card-title" });
  #count = element("span", { class: "count", "aria-hidden": "true" });
  #progress = makeProgress();
  #stars = element("div", { class: "stars", "aria-hidden": "true" });
  #text = element("p", { id: "card-text" });
  #feedback = element("div", { id: "feedback" });
  #words = element("div", { class: "words", tabindex: 0 }, this.#text, this.#feedback);
  #buttons = element("div", { class: "buttons" });
  #drawn = "";
  #onPress;

  /** @param {(name: string) => unknown} onPress */
  constructor(onPress) {
    this.#onPress = onPress;
    this.element = element(
      "section",
      { class: "tutor", id: "card", "aria-labelledby": this.#title.id },
      element("header", {}, this.#emblem, this.#title, this.#count),
      this.#progress,
      this.#stars,
      this.#words,
      this.#buttons,
    );
    // On a phone, the board takes the room that the card leaves.
    new ResizeObserver(([{ borderBoxSize }]) => {
      const height = `${borderBoxSize[0].blockSize}px`;
      this.element.closest("main")?.style.setProperty("--card-height", height);
    }).observe(this.element);
  }

  /** @param {Card | null} card */
  draw(card) {
    this.element.hidden = !card;
    const content = JSON.stringify(card);
    if (content === this.#drawn) return;
    this.#drawn = content;
    const buttons = (card?.buttons ?? []).map(({ name, title, role }) => {
      const attributes = { name, class: role === "main" ? "primary" : role, "data-button": name };
      return button(attributes, () => this.#onPress(name), title);
    });
    fillButtons(this.#buttons, buttons);
    this.#buttons.hidden = buttons.length === 0;
    if (!card) return;

    const { kind, title, text, feedback, tone, busy, done, total } = card;
    const counting = total > 0 && (busy || kind === "lesson");
    const titleTone = feedback ? "plain" : tone;
    setAttributes(this.element, { "data-kind": kind, "data-busy": busy });
    setAttributes(this.element, { "data-lines": text.includes("\n") });
    setAttributes(this.#emblem, { "data-tone": titleTone });
    fill(this.#emblem, icon((titleTone === "plain" && KIND_ICONS[kind]) || TONE_ICONS[titleTone]));
    setText(this.#title, title);
    setText(this.#count, counting ? `${done} / ${total}` : "");
    setProgress(this.#progress, done, counting ? total : 0);
    fill(this.#stars, ...(card.stars ? starsOf(card.stars) : []));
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
