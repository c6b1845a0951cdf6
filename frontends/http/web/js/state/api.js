// The server's routes.
/** @import { Action, Details, Form, Launch, List, Side, State, TreeNode, Values } from "../types.js" */
import { waitFor } from "../support/waiting.js";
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
  const reply = await waitFor(fetch(address(path, query), request)).catch(() => {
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

/** @type {(state: State) => State} its clocks count from now */
export const stamped = (state) => ({ ...state, received: performance.now() });

/** @type {(...request: Parameters<typeof send>) => Promise<State>} */
const askState = async (method, path, query, content) =>
  stamped(await ask(method, path, { ...query, view: true }, content));

/** @type {(id: string, ply?: number) => Promise<State>} */
export const readGame = (id, ply) => askState("GET", game(id), { ply });

/** @type {(id: string, action: string, details?: Details) => Promise<State>} */
export const act = (id, action, { pgn, ...details } = {}) =>
  pgn
    ? askState("POST", `${game(id)}/actions`, { action, subject: details.subject }, pgn)
    : askState("POST", `${game(id)}/actions`, {}, { action, ...details });

/** @param {Values} [values] of the form "new". They may name what the server no longer has. */
export async function newGame(values) {
  const usual = () => askState("POST", "games", {}, { profile });
  if (!values) return usual();
  const blank = await askState("POST", "games", {}, { profile, opponent: "human" });
  return act(blank.id, "new", { values }).catch(usual);
}

/** @type {(lesson: string) => Promise<State>} "" is the next lesson of the course */
export const startLesson = (lesson) => askState("POST", "games", {}, { lesson, profile });

/** @type {(id: string, name: string, values?: Values, ply?: number) => Promise<Form>} */
export const readForm = (id, name, values, ply) =>
  ask("POST", `${game(id)}/forms/${name}`, { themed: true }, { values, ply });

/** @type {(id: string, name: string, query: Query, pgn?: Blob) => Promise<List>} */
export const readList = (id, name, query, pgn) =>
  ask(pgn ? "POST" : "GET", `${game(id)}/lists/${name}`, query, pgn);

/** @type {(id: string) => Promise<TreeNode[]>} */
export const readTree = (id) => ask("GET", `${game(id)}/tree`);

/** @type {(id: string, name: string, ply: number, bottom: Side) => Promise<File>} */
export async function readFile(id, name, ply, bottom) {
  const reply = await send("GET", `${game(id)}/files/${name}`, { ply, bottom });
  const suggested = /filename="(.+)"/.exec(reply.headers.get("Content-Disposition") ?? "");
  const type = "application/octet-stream";
  return new File([await reply.blob()], suggested?.[1] ?? name, { type });
}

/** @type {(id: string) => Promise<Pick<Action, "name" | "kind"> | null>} */
export const firstAction = (id) => ask("GET", `${game(id)}/first-action`);

/** @param {string} id */
export const eventsAddress = (id) => address(`${game(id)}/events`, { view: true });

/** @param {string} id */
export const readPgn = async (id) => (await send("GET", `${game(id)}/pgn`)).text();
