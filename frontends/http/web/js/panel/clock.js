// One side's clock. It counts down by itself, and wakes only when a figure is to change.
/** @import { Side, State } from "../types.js" */
import { announce } from "../support/announcer.js";
import { element, setAttributes, setText } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";

const TENTHS_BELOW_MS = 10_000;

/** @param {number} ms as "1:05:00", "4:59" or "0:09.8" */
function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ count) => String(count).padStart(2, "0");
  const tenths = ms < TENTHS_BELOW_MS ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}${tenths}`;
}

export class Clock {
  #figures = element("span");
  element = element("span", { class: "clock", role: "timer" }, icon("hourglass"), this.#figures);
  #timer = 0;
  #warned = "";

  /**
   * @param {State} state
   * @param {Side} side
   */
  draw(state, side) {
    const { id, clock, view, received } = state;
    clearTimeout(this.#timer);
    this.element.hidden = !clock;
    if (!clock) return;
    const running = clock.running === side;
    const left = Math.max(clock[side] - (running ? performance.now() - received : 0), 0);
    const low = left < view.clock_low;
    setText(this.#figures, clockText(left));
    setAttributes(this.element, { "data-running": running, "data-low": low });
    if (!running || left === 0) return;

    if (low && this.#warned !== id + side && !view.players[side].computer) {
      this.#warned = id + side;
      announce(tr("{1} is short of time.", view.look[side].title));
    }
    const step = left < TENTHS_BELOW_MS ? 100 : 1000;
    this.#timer = setTimeout(() => this.draw(state, side), Math.ceil(left % step) + 1);
  }
}
