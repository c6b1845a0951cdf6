// Follows one game's events, and comes back by itself after a break.
/** @import { State } from "../types.js" */
import { eventsAddress, isProblem, readGame, stamped } from "./api.js";

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;

/**
 * @typedef {object} Follower
 * @property {(state: State, first: boolean) => void} onState
 * @property {() => void} onBreak
 * @property {() => void} onGone the game is no longer there
 */

/**
 * @param {string} id
 * @param {Follower} follower
 * @returns {() => void} stops following
 */
export function followGame(id, follower) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let delay = FIRST_RETRY_MS;
  const stopped = new AbortController();

  function disconnect() {
    source?.close();
    clearTimeout(timer);
  }

  // A browser allows few connections to one server, so a hidden tab gives up its own.
  function connect() {
    disconnect();
    if (document.hidden) return;
    let first = true;
    source = new EventSource(eventsAddress(id));
    source.onerror = recover;
    source.onmessage = (event) => {
      follower.onState(stamped(JSON.parse(event.data)), first);
      first = false;
      delay = FIRST_RETRY_MS;
    };
  }

  // A stream does not say why it failed. A plain request does, and logs in if that is the cause.
  async function recover() {
    disconnect();
    const gone = await readGame(id).then(
      () => false,
      (error) => isProblem(error, "not_found"),
    );
    if (stopped.signal.aborted) return;
    if (gone) return follower.onGone();
    follower.onBreak();
    timer = setTimeout(connect, delay);
    delay = Math.min(2 * delay, LONGEST_RETRY_MS);
  }

  document.addEventListener("visibilitychange", connect, { signal: stopped.signal });
  connect();
  return () => {
    stopped.abort();
    disconnect();
  };
}
