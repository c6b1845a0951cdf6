// Follows one game's events, and comes back by itself after a break.
/** @import { State } from "../types.js" */
import { isProblem, openEvents, stamped } from "./api.js";

const DATA = "data:";
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
/** Longer than between two heartbeats. A network may drop a connection and tell nobody. */
const LONGEST_SILENCE_MS = 20_000;

/**
 * @typedef {object} Follower
 * @property {(state: State, first: boolean) => void} onState
 * @property {() => void} onBreak
 * @property {() => void} onGone the game is no longer there
 * @property {() => boolean} [isAwaited] whether somebody elsewhere counts on this board
 */

/**
 * An EventSource cannot send a token, so the stream is read here.
 * @param {Response} reply
 * @returns {AsyncGenerator<string>} until the stream ends or breaks
 */
async function* linesIn({ body }) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const text = (await reader?.read().catch(() => undefined))?.value;
    if (text === undefined) return;
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

class Stream {
  #id;
  #follower;
  #connection = new AbortController();
  #timer = 0;
  #delay = FIRST_RETRY_MS;

  /**
   * @param {string} id
   * @param {Follower} follower
   */
  constructor(id, follower) {
    this.#id = id;
    this.#follower = follower;
  }

  disconnect() {
    this.#connection.abort();
    clearTimeout(this.#timer);
  }

  /** A browser allows few connections to one server, so a hidden tab gives up its own if it may. */
  async connect() {
    if (document.hidden && !this.#follower.isAwaited?.()) return this.disconnect();
    clearTimeout(this.#timer);
    const before = this.#connection;
    const { signal } = (this.#connection = new AbortController());
    // The old connection lasts until the new one stands, so that the player is never seen to be away.
    const reply = await openEvents(this.#id, signal).catch((error) => error);
    before.abort();
    if (signal.aborted) return;
    if (isProblem(reply, "not_found")) return this.#follower.onGone();
    if (reply instanceof Response) await this.#read(reply, signal);
    else this.#follower.onBreak();
    if (signal.aborted || signal !== this.#connection.signal) return;
    this.#connectIn(this.#delay);
    this.#delay = Math.min(2 * this.#delay, LONGEST_RETRY_MS);
  }

  /** @param {number} ms */
  #connectIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.connect(), ms);
  }

  /**
   * @param {Response} reply
   * @param {AbortSignal} signal
   */
  async #read(reply, signal) {
    let first = true;
    for await (const line of linesIn(reply)) {
      if (signal.aborted) return;
      this.#connectIn(LONGEST_SILENCE_MS);
      if (!line.startsWith(DATA)) continue;
      this.#follower.onState(stamped(JSON.parse(line.slice(DATA.length))), first);
      first = false;
      this.#delay = FIRST_RETRY_MS;
    }
  }
}

/**
 * @param {string} id
 * @param {Follower} follower
 * @returns {() => void} stops following
 */
export function followGame(id, follower) {
  const stream = new Stream(id, follower);
  const stopped = new AbortController();
  const { signal } = stopped;
  // After a sleep or a change of network, a connection may be dead and not know it.
  document.addEventListener("visibilitychange", () => stream.connect(), { signal });
  addEventListener("online", () => stream.connect(), { signal });
  stream.connect();
  return () => {
    stopped.abort();
    stream.disconnect();
  };
}
