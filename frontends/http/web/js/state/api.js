// The server's routes.
/** @import { Choice, GameChoices, Launch, Lesson, PgnGame, RecordLine, State, StoredGame } from "../types.js" */
import { language, tr } from "../support/words.js";

/** @typedef {Record<string, string | number | boolean | undefined>} Query */

export class Problem extends Error {
  /**
   * @param {string} code
   * @param {string} detail
   */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export const isProblem = (error, code) => error instanceof Problem && error.code === code;

/** @type {string | undefined} */
let profile;

/** @type {() => Promise<unknown>} */
let askForToken;

/** @param {() => Promise<unknown>} ask logs in; the refused request is then sent again */
export function whenUnauthorized(ask) {
  askForToken = ask;
}

/**
 * @param {string} path
 * @param {Query} query
 */
function address(path, query) {
  const given = Object.entries({ ...query, language: language() }).filter(
    ([, value]) => value !== undefined,
  );
  return `/v1/${path}?${new URLSearchParams(given)}`;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Query} [query]
 * @param {object} [content] a Blob is sent as PGN, and anything else as JSON
 * @returns {Promise<Response>}
 */
async function send(method, path, query = {}, content = undefined) {
  const type = content instanceof Blob ? "application/x-chess-pgn" : "application/json";
  const body = content instanceof Blob ? content : JSON.stringify(content);
  const request = { method, body, headers: content && { "Content-Type": type } };
  const reply = await fetch(address(path, query), request).catch(() => {
    throw new Problem("unreachable", tr("Rookery does not answer. Check that it is running."));
  });
  if (reply.ok) return reply;
  if (reply.status === 401 && path !== "login") {
    await askForToken();
    return send(method, path, query, content);
  }
  const problem = await reply.json().catch(() => ({}));
  throw new Problem(
    problem.code,
    problem.detail ?? tr("The server answered with error {1}.", reply.status),
  );
}

/** @param {Parameters<typeof send>} request */
const ask = async (...request) => (await send(...request)).json();

/** @param {string} id */
const game = (id) => `games/${encodeURIComponent(id)}`;

/** @returns {Promise<Launch>} */
export async function launch() {
  const answer = await ask("GET", "board");
  profile = answer.profile;
  return answer;
}

/** @param {string} token */
export const logIn = (token) => send("POST", "login", {}, { token });

/** @type {(choices: GameChoices & {fen?: string}) => Promise<State>} */
export const newGame = (choices) => ask("POST", "games", { view: true }, { ...choices, profile });

/** @type {(id: string, ply?: number) => Promise<State>} */
export const readGame = (id, ply) => ask("GET", game(id), { view: true, ply });

/** @type {(id: string, move: string, revision?: number) => Promise<State>} */
export const play = (id, move, revision) =>
  ask("POST", `${game(id)}/moves`, { view: true }, { move, revision });

/** @type {(id: string) => Promise<State>} */
export const undo = (id) => ask("POST", `${game(id)}/undo`, { view: true }, {});

/** @type {(id: string, button: string, ply?: number) => Promise<State>} */
export const press = (id, button, ply) =>
  ask("POST", `${game(id)}/press`, { view: true }, { button, ply });

/** @type {() => Promise<Lesson[]>} */
export const lessons = () => ask("GET", "lessons", { profile });

/** @type {(lesson: string) => Promise<State>} "" is the next lesson of the course */
export const startLesson = (lesson) => ask("POST", "games", { view: true }, { lesson, profile });

/** @param {string} id */
export const deleteGame = (id) => send("DELETE", game(id));

/** @param {string} id */
export const eventsAddress = (id) => address(`${game(id)}/events`, { view: true });

/** @param {string} id */
export const readPgn = async (id) => (await send("GET", `${game(id)}/pgn`)).text();

/** @type {(pgn: Blob, first: number, limit: number) => Promise<PgnGame[]>} */
export const gamesInPgn = (pgn, first, limit) => ask("POST", "pgn/games", { first, limit }, pgn);

/** @type {(pgn: Blob, number: number) => Promise<State>} */
export const importGame = (pgn, number) =>
  ask("POST", "games", { view: true, pgn_game: number, profile }, pgn);

/** @type {(limit: number, after?: string) => Promise<{games: StoredGame[], next: string | null}>} */
export const storedGames = (limit, after) => ask("GET", "games", { profile, limit, after });

/** @type {() => Promise<RecordLine[]>} */
export const record = () => ask("GET", "stats", { profile });

/** @type {() => Promise<Choice[]>} */
export const variants = () => ask("GET", "variants");

/** @type {(variant: string) => Promise<Choice[]>} */
export const levels = (variant) => ask("GET", "levels", { variant });

/** @type {(variant: string) => Promise<Choice[]>} */
export const personalities = (variant) => ask("GET", "personalities", { variant });
