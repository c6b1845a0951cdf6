// The game on the table: its latest state, the position being looked at, and the last refusal.
/** @import { Action, State } from "../types.js" */
import { messageOf, tr } from "../support/words.js";
import * as api from "./api.js";
import { previewOf } from "./preview.js";
import { followGame } from "./stream.js";

/** A quick reply waits this long, so that the two moves are seen one after the other. */
const REPLY_PAUSE_MS = 260;

export class Table {
  /** @type {State | null} the earlier position being looked at */
  #earlier = null;
  /** @type {State | null} the player's move, until the server has answered */
  #preview = null;
  /** @type {number | null} the ply asked for, which may still be on its way; null for the latest */
  #wantedPly = null;
  #movedAt = -Infinity;
  /** @type {(() => void)[]} */
  #listeners = [];
  #stopFollowing = () => {};

  refusal = "";
  /** @type {"open" | "broken" | "gone"} */
  connection = "open";

  /** @param {State} state */
  constructor(state) {
    this.latest = state;
    this.seat(state);
  }

  get shown() {
    return this.#earlier ?? this.#preview ?? this.latest;
  }

  /** @param {() => void} listener called now, and after every change */
  listen(listener) {
    this.#listeners.push(listener);
    listener();
  }

  #changed() {
    for (const listener of this.#listeners) listener();
  }

  /** @param {State} state another game, in place of the present one */
  seat(state) {
    this.#stopFollowing();
    this.latest = state;
    this.#earlier = this.#preview = this.#wantedPly = null;
    this.refusal = "";
    this.#stopFollowing = followGame(state.id, {
      onState: (next, first) => {
        if (this.connection !== "open") this.refusal = "";
        this.connection = "open";
        this.#accept(next, first);
      },
      onBreak: () => this.#setConnection("broken"),
      onGone: () => this.#setConnection("gone"),
    });
    this.#setConnection("open");
  }

  /** @param {Table["connection"]} connection */
  #setConnection(connection) {
    this.connection = connection;
    this.#changed();
  }

  /**
   * Answers and events overtake one another, so an older revision is dropped.
   * @param {State} state
   * @param {boolean} [evenIfOlder] a restarted server may have lost moves
   */
  #accept(state, evenIfOlder = false) {
    const { id, revision, view } = this.latest;
    if (state.id !== id || (state.revision < revision && !evenIfOlder)) return;
    const pause = this.#movedAt + REPLY_PAUSE_MS - performance.now();
    if (pause > 0 && state.view.can_move && Object.values(view.players).some((p) => p.computer)) {
      setTimeout(() => this.#accept(state), pause);
      return;
    }
    if (state.revision !== revision) {
      this.#preview = null;
      this.refusal = "";
    }
    if (state.view.ply < view.ply) this.#earlier = this.#wantedPly = null;
    this.latest = state;
    this.#changed();
  }

  /** @param {string} why empty to clear the last refusal */
  refuse(why) {
    this.refusal = why;
    this.#changed();
  }

  /** Says why no piece can be picked now. */
  refuseUnplayable() {
    if (this.#earlier)
      this.refuse(tr("This is an earlier position. Go to the last move to play on."));
    else if (this.latest.result !== "*")
      this.refuse(tr("The game is over. Start a new game, or undo a move."));
    else if (!this.#preview) this.refuse(tr("It is the computer's turn."));
  }

  /**
   * @param {Promise<State>} request
   * @returns {Promise<boolean>} whether the server agreed
   */
  async #change(request) {
    try {
      this.#accept(await request);
      return true;
    } catch (error) {
      this.#preview = null;
      this.refuse(messageOf(error));
      return false;
    }
  }

  /**
   * @param {string} move in any form that the rules read
   * @param {Action} [action] the same move, if it is known to be legal
   */
  async play(move, action) {
    const { id, revision, view } = this.latest;
    if (this.#earlier) {
      this.refuseUnplayable();
      return false;
    }
    if (action) this.#preview = { ...this.latest, view: previewOf(view, action) };
    this.#movedAt = performance.now();
    this.refuse("");
    return this.#change(api.play(id, move, revision));
  }

  undo() {
    this.#movedAt = -Infinity;
    return this.#change(api.undo(this.latest.id));
  }

  /** @param {number} ply how many moves into the game to look */
  async goTo(ply) {
    const { id, view } = this.latest;
    const wanted = ply < view.ply && view.ply > 0 ? Math.max(ply, 0) : null;
    this.#wantedPly = wanted;
    try {
      const earlier = wanted === null ? null : await api.readGame(id, wanted);
      if (this.#wantedPly !== wanted || this.latest.id !== id) return;
      this.#earlier = earlier;
      this.refuse("");
    } catch (error) {
      this.#wantedPly = this.#earlier?.view.ply ?? null;
      this.refuse(messageOf(error));
    }
  }

  /** @param {number} plies forwards, or backwards if negative */
  step(plies) {
    return this.goTo((this.#wantedPly ?? this.latest.view.ply) + plies);
  }
}
