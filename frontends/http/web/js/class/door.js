// The host takes actions in a session. This page has no game, so it uses one that sets puzzles,
// which stores nothing for as long as none is tried.
/** @import { Table } from "../state/table.js" */
/** @import { Action, Details } from "../types.js" */
import { take } from "../menu/actions.js";
import * as api from "../state/api.js";

export class Door {
  latest = { id: "" };
  shown = { view: { ply: 0 } };
  #variant;
  #onNews;

  /**
   * @param {() => string} variant the game that forms begin with
   * @param {(news: string) => void} onNews what the host says of an action
   */
  constructor(variant, onNews) {
    this.#variant = variant;
    this.#onNews = onNews;
  }

  /** The server forgets a session that is idle, so each action gets a new one. */
  async open() {
    const place = `puzzles/${this.#variant()}`;
    this.latest = await api.startLesson(place).catch(() => api.startLesson("puzzles/chess"));
    return this.latest.id;
  }

  /**
   * @param {string} name
   * @param {Details} details
   */
  async act(name, details) {
    this.#onNews((await api.act(await this.open(), name, details)).view.news);
  }

  /**
   * @param {Action} action
   * @param {string} [subject]
   */
  async take(action, subject) {
    if (action.kind !== "plain") await this.open();
    // Forms, lists, links and files use no more of a table than this has.
    return take(/** @type {Table} */ (/** @type {unknown} */ (this)), action, { subject }, subject ? [subject] : []);
  }
}
