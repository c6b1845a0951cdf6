// The game or lesson on the table: its latest state, the position being looked at, and the last refusal.
/** @import { Details, LegalMove, State, TreeNode } from "../types.js" */
import { otherSide } from "../board/geometry.js";
import { messageOf, tr } from "../support/words.js";
import { Turns, isAnalysis, isLeftBehind, samePosition } from "./analysis.js";
import * as api from "./api.js";
import { chooseProfile, identity, isGuest } from "./identity.js";
import { preferences, settings } from "./preferences.js";
import { previewOf } from "./preview.js";
import { followGame } from "./stream.js";
import { Tree } from "./tree.js";

/** A quick reply waits this long, so that the two moves are seen one after the other. */
const REPLY_PAUSE_MS = 260;

/** @param {State} state */
const teaches = (state) => state.view.card?.kind === "lesson";

/** @param {State} state */
const guidanceOf = ({ revision, view }) => JSON.stringify([revision, view.card, view.menu]);

/**
 * Another program may have taken moves back and played others in between.
 * @param {State} before
 * @param {State} after
 */
const goesOn = (before, after) =>
  before.view.moves.every(({ uci }, i) => after.view.moves[i]?.uci === uci);

export class Table {
  /** @type {State | null} the earlier position being looked at */
  #earlier = null;
  /** @type {State | null} the player's move, until the server has answered */
  #preview = null;
  /** @type {number | null} the ply asked for, which may still be on its way; null for the latest */
  #wantedPly = null;
  #movedAt = -Infinity;
  /** @type {State | null} the newest state, while it waits for the pause to end */
  #held = null;
  /** @type {State | null} */
  #lastEvent = null;
  #turns = new Turns();
  /** In an analysis, the steps that wait for their turn. */
  #steps = 0;
  #lookCount = 0;
  #acting = false;
  /** @type {(() => void)[]} */
  #listeners = [];
  #stopFollowing = () => {};

  tree = new Tree(
    () => this.#changed(),
    (error) => this.refuse(messageOf(error)),
  );
  refusal = "";
  /** Tells a refusal from the same one again. */
  refusalCount = 0;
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

  /** A lesson, or a mistake being tried again, stands in place of the game. */
  get teaching() {
    return teaches(this.latest);
  }

  /** The id of the lesson on the table, if it is one. */
  get lesson() {
    return this.latest.view.card?.lesson;
  }

  /** Then `latest` is of the position shown, wherever that is. */
  get analysing() {
    return isAnalysis(this.latest);
  }

  /** The ply that a request is about; undefined for the latest position of a game. */
  get askedPly() {
    return (this.analysing ? this.latest : this.#earlier)?.view.ply;
  }

  /** The side at the bottom of the board. */
  get bottom() {
    const { id, view } = this.shown;
    return preferences.flippedGame === id && !this.teaching ? otherSide(view.bottom) : view.bottom;
  }

  /** @param {() => void} listener called now, and after every change */
  listen(listener) {
    this.#listeners.push(listener);
    listener();
  }

  #changed() {
    this.tree.follow(this.latest);
    for (const listener of this.#listeners) listener();
  }

  /** @param {State} state another game or lesson, in place of the present one */
  seat(state) {
    this.#stopFollowing();
    this.latest = state;
    this.#earlier = this.#preview = this.#held = this.#wantedPly = null;
    this.refusal = "";
    this.#stopFollowing = followGame(state.id, {
      onState: (next, first) => {
        if (this.connection !== "open") this.refusal = "";
        this.connection = "open";
        this.#lastEvent = next;
        if (first || !isLeftBehind(next, this.latest)) this.#accept(next, first);
        if (first) this.tellCoach();
      },
      onBreak: () => this.#setConnection("broken"),
      onGone: () => this.#onGone(),
      isAwaited: () => Boolean(this.latest.seat?.side) && this.latest.result === "*",
    });
    this.#setConnection("open");
  }

  /** In place of a game that is gone, since every action needs one. */
  async startAfresh() {
    this.seat(await api.newGame(preferences.newGame));
  }

  /** @param {Table["connection"]} connection */
  #setConnection(connection) {
    this.connection = connection;
    this.#changed();
  }

  /** The server keeps only the progress of a lesson, and nothing of a declined challenge. */
  #onGone() {
    const { lesson } = this;
    if (lesson) return this.#replace(api.startLesson(lesson), "");
    this.#setConnection("gone");
    if (!this.latest.seat?.waiting || isGuest()) return;
    const next = api
      .launch()
      .then(({ game }) => (game ? api.readGame(game) : api.newGame(preferences.newGame)));
    return this.#replace(next, tr("The challenge was declined or withdrawn."));
  }

  /**
   * @param {Promise<State>} request
   * @param {string} why
   */
  async #replace(request, why) {
    const { id } = this.latest;
    try {
      const state = await request;
      if (this.latest.id !== id) return;
      this.seat(state);
      this.refuse(why);
    } catch (error) {
      this.refuse(messageOf(error));
    }
  }

  /**
   * The tutor changes a view within one revision. Events come in order and miss no change, so an
   * answer that one of them has overtaken is dropped.
   * @param {Promise<State>} request
   */
  async #answered(request) {
    const eventBefore = this.#lastEvent;
    const state = await request;
    const overtaker = this.#lastEvent === eventBefore ? null : this.#lastEvent;
    if (isAnalysis(state)) {
      const inPlace = overtaker && isAnalysis(overtaker) && samePosition(overtaker, state);
      this.refusal = "";
      this.#accept(inPlace && overtaker.revision >= state.revision ? overtaker : state);
      return state;
    }
    const newer = state.revision > (this.#held ?? this.latest).revision;
    const atEnd = state.view.ply === state.view.moves.length || teaches(state);
    if (atEnd && (newer || !overtaker)) this.#accept(state);
    return state;
  }

  /**
   * Answers and events overtake one another, so an older revision is dropped.
   * @param {State} state
   * @param {boolean} [evenIfOlder] a restarted server may have lost moves
   */
  #accept(state, evenIfOlder = false) {
    const { id, revision } = this.#held ?? this.latest;
    if (state.id !== id || (state.revision < revision && !evenIfOlder)) return;
    const { can_move, players } = state.view;
    const replied = teaches(state)
      ? this.#preview !== null
      : can_move && Object.values(players).some((player) => player.computer);
    const pause = this.#movedAt + REPLY_PAUSE_MS - performance.now();
    if (pause <= 0 || !replied || isAnalysis(state)) return this.#take(state);
    this.#held = state;
    setTimeout(() => this.#held === state && this.#take(state), pause);
  }

  /** @param {State} state */
  #take(state) {
    const before = this.latest;
    const moved = state.revision !== before.revision;
    if (moved || this.#held || !samePosition(before, state)) this.#preview = null;
    if (moved) this.refusal = "";
    this.#held = null;
    this.latest = state;
    if (before.view.profile === identity.profile && state.view.profile !== identity.profile)
      return this.#followRenaming(state);
    if (this.teaching || this.analysing || !goesOn(before, state))
      this.#earlier = this.#wantedPly = null;
    this.#changed();
    if (this.#wantedPly !== null && guidanceOf(state) !== guidanceOf(before))
      this.#lookBack(this.#wantedPly);
  }

  /** @param {State} state whose profile, which is this board's, has a new name */
  #followRenaming(state) {
    if (identity.caller === "owner") chooseProfile(state.view.profile);
    else identity.profile = state.view.profile;
    this.seat(state);
  }

  /** @param {string} why empty to clear the last refusal */
  refuse(why) {
    this.refusal = why;
    if (why) this.refusalCount++;
    this.#changed();
  }

  /** Says why no piece can be picked now. */
  refuseUnplayable() {
    this.refuse(this.shown.view.refusal?.detail ?? "");
  }

  /**
   * @param {string} move in any form that the rules read
   * @param {LegalMove} [action] the same move, if it is known to be legal
   * @returns {Promise<boolean>} whether the server agreed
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
    try {
      const details = { subject: move, revision: this.lesson ? undefined : revision };
      if (this.analysing) await this.act("move", { subject: move });
      else await this.#answered(api.act(id, "move", details));
      if (!this.#held) this.#preview = null;
      this.#changed();
      return true;
    } catch (error) {
      this.#preview = null;
      this.refuse(messageOf(error));
      return false;
    }
  }

  /**
   * Takes an action in the position shown. It throws if it is refused. In a game, a second press
   * while the first is on its way is dropped; in an analysis, it waits for its turn.
   * @param {string} name
   * @param {Details} [details]
   */
  async act(name, details) {
    if (this.analysing) return this.#turns.take(() => this.#send(name, details));
    if (this.#acting) return;
    this.#acting = true;
    this.#movedAt = -Infinity;
    await this.#send(name, details).finally(() => (this.#acting = false));
  }

  /**
   * As `act`, and a refusal is shown.
   * @param {string} name
   * @param {string} [subject]
   */
  attempt(name, subject) {
    return this.act(name, { subject }).catch((error) => this.refuse(messageOf(error)));
  }

  /**
   * @param {string} name
   * @param {Details} [details]
   */
  async #send(name, details) {
    const { id } = this.latest;
    const state = await this.#answered(api.act(id, name, { ...details, ply: this.askedPly }));
    if (state.id !== id) return this.seat(state);
    if (isAnalysis(state)) return;
    const { view } = state;
    // Coming back to an earlier position of the game, the answer does not tell the latest one.
    if (this.analysing || (this.teaching && !teaches(state)))
      await this.#answered(api.readGame(id));
    if (this.latest.id === id)
      await this.#lookBack(view.ply < view.moves.length ? view.ply : Infinity);
  }

  /** The server knows of this browser's choice only while it has the game open. */
  tellCoach() {
    const on = settings()["ui.coach"] === "true";
    if (this.latest.seat) return;
    if (this.lesson || this.analysing || (!on && !preferences.settings?.["ui.coach"])) return;
    api
      .act(this.latest.id, on ? "coach-on" : "coach-off")
      .catch((error) => this.refuse(messageOf(error)));
  }

  /** @param {number} ply how many moves into the game, or into an analysis's line, to look */
  goTo(ply) {
    return this.analysing ? this.#walkTo(() => ply) : this.#lookBack(ply);
  }

  /** @param {TreeNode} [node] one of the tree's, or none for the start */
  goToNode(node) {
    const { tree, analysing } = this;
    if (!tree.branches || (!analysing && !node?.depth)) return this.goTo(node?.ply ?? 0);
    return this.attempt("node", String(node?.node ?? 0));
  }

  /** @param {(ply: number) => number} aim given the ply that is shown when its turn comes */
  #walkTo(aim) {
    const walk = async () => {
      const { id, view } = this.latest;
      const ply = Math.min(Math.max(aim(view.ply), 0), view.moves.length);
      if (ply !== view.ply && this.analysing) await this.#answered(api.readGame(id, ply));
    };
    return this.#turns.take(walk).catch((error) => this.refuse(messageOf(error)));
  }

  /** @param {number} ply */
  async #lookBack(ply) {
    const { id, view } = this.latest;
    const wanted = ply < view.ply && view.ply > 0 && !this.teaching ? Math.max(ply, 0) : null;
    const look = ++this.#lookCount;
    this.#wantedPly = wanted;
    try {
      const earlier = wanted === null ? null : await api.readGame(id, wanted);
      if (look !== this.#lookCount || this.#wantedPly !== wanted || this.latest.id !== id) return;
      this.#earlier = earlier;
      this.refuse("");
    } catch (error) {
      this.#wantedPly = this.#earlier?.view.ply ?? null;
      this.refuse(messageOf(error));
    }
  }

  /** @param {number} plies forwards, or backwards if negative */
  step(plies) {
    if (!this.analysing) return this.#lookBack((this.#wantedPly ?? this.latest.view.ply) + plies);
    this.#steps += plies;
    return this.#walkTo((ply) => {
      const goal = ply + this.#steps;
      this.#steps = 0;
      return goal;
    });
  }
}
