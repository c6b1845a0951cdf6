// The server's routes.
/** @import { Action, Details, Form, Launch, Links, List, Side, State, TreeNode, Values } from "../types.js" */
import { waitFor } from "../support/waiting.js";
import { language, tr } from "../support/words.js";
import { forgetToken, identity, recognise, restart, seatAtAddress } from "./identity.js";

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

/** @type {(lapsed: boolean) => Promise<unknown>} */
let askForToken;

/** @param {typeof askForToken} ask signs in; the refused request is then sent again */
export function whenUnauthorized(ask) {
  askForToken = ask;
}

/**
 * @typedef {object} Call
 * @property {Query} [query]
 * @property {object} [content] a Blob is sent as PGN, and anything else as JSON
 * @property {AbortSignal} [signal]
 */

/**
 * One request, with that token or with none.
 * @param {string} method
 * @param {string} path
 * @param {Call} call
 * @param {string} [token]
 */
async function request(method, path, { query, content, signal }, token) {
  const profile = token || identity.token ? undefined : identity.profile;
  /** @type {[string, any][]} */
  const given = Object.entries({ profile, ...query, language: language() });
  const search = new URLSearchParams(given.filter(([, value]) => value !== undefined));
  const isPgn = content instanceof Blob;
  const headers = {
    ...(content && { "Content-Type": isPgn ? "application/x-chess-pgn" : "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const body = isPgn ? content : JSON.stringify(content);
  const sent = fetch(`/v1/${path}?${search}`, { method, body, headers, signal });
  const reply = await waitFor(sent).catch(() => {
    throw new Problem("unreachable", tr("Rookery does not answer. Check that it is running."));
  });
  if (reply.ok) return reply;
  const problem = await reply.json().catch(() => ({}));
  throw new Problem(
    problem.code,
    problem.detail ?? tr("The server answered with error {1}.", reply.status),
  );
}

/** What is on the page was for whoever was here before, so only the owner goes on with it. */
async function signInAgain() {
  const wasOwner = identity.caller === "owner";
  forgetToken();
  await askForToken(identity.token !== undefined);
  if (wasOwner && identity.caller === "owner") return;
  restart();
  await new Promise(() => {});
}

/**
 * A request from whoever is at this tab.
 * @param {string} method
 * @param {string} path below /v1/
 * @param {Call} [call]
 * @returns {Promise<Response>}
 */
export async function send(method, path, call = {}) {
  try {
    return await request(method, path, call, identity.token);
  } catch (error) {
    if (!isProblem(error, "unauthorized")) throw error;
    await signInAgain();
    return send(method, path, call);
  }
}

/** @type {(method: string, path: string, query?: Query, content?: object) => Promise<any>} */
export const ask = async (method, path, query, content) =>
  (await send(method, path, { query, content })).json();

/** @param {string} id */
const game = (id) => `games/${encodeURIComponent(id)}`;

/** @param {string} token the owner's, which is traded for a cookie */
export const logIn = (token) => request("POST", "login", { content: { token } });

/**
 * Asks the server whose token that is, or who calls without one, and goes on as that caller.
 * @param {string} [token]
 * @returns {Promise<Launch>}
 */
export async function signIn(token) {
  const answer = await (await request("GET", "board", {}, token)).json();
  if (token && answer.caller === "owner") await logIn(token);
  recognise(answer, token);
  return answer;
}

/** @param {unknown} error of signIn(). A server that has no token forbids a stranger. */
export const isRefusal = (error) =>
  isProblem(error, "unauthorized") || isProblem(error, "forbidden");

/**
 * A page's first request.
 * @returns {Promise<Launch>}
 */
export async function launch(token = identity.token) {
  try {
    return await signIn(token);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (!token && seatAtAddress()) return launch(seatAtAddress());
    forgetToken();
    await askForToken(token !== undefined);
    return launch();
  }
}

/** @type {(state: State) => State} its clocks count from now */
export const stamped = (state) => ({ ...state, received: performance.now() });

/** @type {(...request: Parameters<typeof ask>) => Promise<State>} */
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
  const { profile } = identity;
  const usual = () => askState("POST", "games", {}, { profile });
  // Nobody is invited unasked.
  if (!values || values.opponent === "remote") return usual();
  const blank = await askState("POST", "games", {}, { profile, opponent: "human" });
  return act(blank.id, "new", { values }).catch(usual);
}

/** @type {(lesson: string) => Promise<State>} "" is the next lesson of the course */
export const startLesson = (lesson) =>
  askState("POST", "games", {}, { lesson, profile: identity.profile });

/** @type {(id: string, name: string, details: Details) => Promise<Form>} */
export const readForm = (id, name, { values, ply, subject }) =>
  ask("POST", `${game(id)}/forms/${name}`, { themed: true }, { values, ply, subject });

/** @type {(id: string, name: string, subject?: string) => Promise<Links>} */
export const makeLinks = (id, name, subject) =>
  ask("POST", `${game(id)}/links/${name}`, {}, { subject });

/** @type {(id: string, name: string, query: Query, pgn?: Blob) => Promise<List>} */
export const readList = (id, name, query, pgn) =>
  ask(pgn ? "POST" : "GET", `${game(id)}/lists/${name}`, query, pgn);

/** @type {(id: string) => Promise<TreeNode[]>} */
export const readTree = (id) => ask("GET", `${game(id)}/tree`);

/** @type {(id: string, name: string, ply: number, bottom: Side) => Promise<File>} */
export async function readFile(id, name, ply, bottom) {
  const reply = await send("GET", `${game(id)}/files/${name}`, { query: { ply, bottom } });
  const suggested = /filename="(.+)"/.exec(reply.headers.get("Content-Disposition") ?? "");
  const type = "application/octet-stream";
  return new File([await reply.blob()], suggested?.[1] ?? name, { type });
}

/** @type {(id: string) => Promise<Pick<Action, "name" | "kind"> | null>} */
export const firstAction = (id) => ask("GET", `${game(id)}/first-action`);

/** @type {(id: string, signal: AbortSignal) => Promise<Response>} */
export const openEvents = (id, signal) =>
  send("GET", `${game(id)}/events`, { query: { view: true }, signal });

/** @param {string} id */
export const readPgn = async (id) => (await send("GET", `${game(id)}/pgn`)).text();
