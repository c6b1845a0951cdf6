// Who is at this tab. Each tab keeps its own answer, and a new one starts from the device's.
// The owner has no token here: the server knows them by a cookie that no script can read.
/** @import { Launch } from "../types.js" */
import { keep, recall } from "./storage.js";

const KEY = "rookery-identity";
const LINK = "#token=";
const MOST_SEATS = 20;

/**
 * @typedef {object} Device
 * @property {string} [token] of the profile that signed in last
 * @property {string} [profile] the owner's choice
 * @property {[game: string, token: string][]} [seats]
 * @property {number} [signedOut] when somebody last did, which holds for every tab
 */

/** @type {() => Device} */
const device = () => recall("localStorage", KEY);

/** @typedef {{token?: string, profile?: string, caller?: Launch["caller"]}} Identity */

function isSignedOut() {
  const { caller, signedOut } = recall("sessionStorage", KEY);
  return caller === "profile" && signedOut !== device().signedOut;
}

/** @returns {Identity} */
function arrive() {
  if (location.hash.startsWith(LINK)) {
    const token = location.hash.slice(LINK.length);
    history.replaceState(null, "", location.pathname);
    return { token };
  }
  const tab = recall("sessionStorage", KEY);
  const { token, profile } = device();
  if ((tab.caller || tab.token) && !isSignedOut()) return tab;
  return token ? { token } : { profile };
}

/** @type {Identity} */
export const identity = {};

/** @param {Identity} who */
function become({ token, profile, caller }) {
  Object.assign(identity, { token, profile, caller });
  keep("sessionStorage", KEY, { ...identity, signedOut: device().signedOut });
}

export const isGuest = () => identity.caller === "seat" || identity.caller === "watcher";

/**
 * @param {Launch} launch what the server says of the caller
 * @param {string} [token] with which they called
 */
export function recognise({ caller, profile }, token) {
  const fresh = token !== undefined && (token !== identity.token || !identity.caller);
  const lasting = caller === "owner" ? undefined : token;
  become({ caller, token: lasting, profile: profile ?? undefined });
  if (fresh && !isGuest()) keep("localStorage", KEY, { token: lasting });
}

/** Begins again, at the game that the server suggests. */
export function restart() {
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** @param {string} profile under which the owner goes on, also in tabs that are opened later */
export function chooseProfile(profile) {
  become({ ...identity, profile });
  keep("localStorage", KEY, { profile });
}

/** The page goes on sending its token, or the server might take it for the owner's. */
export function forgetToken() {
  keep("sessionStorage", KEY, { token: undefined, caller: undefined });
  if (device().token === identity.token) keep("localStorage", KEY, { token: undefined });
}

export function signOut() {
  forgetToken();
  keep("localStorage", KEY, { token: undefined, seats: undefined, signedOut: Date.now() });
  restart();
}

/** @param {string} game of a guest, who can then come back to its address in another tab */
export function rememberSeat(game) {
  if (identity.caller !== "seat") return;
  const others = (device().seats ?? []).filter(([id]) => id !== game);
  keep("localStorage", KEY, { seats: [[game, identity.token], ...others].slice(0, MOST_SEATS) });
}

/** The token of this device's seat in the game that the address names. */
export const seatAtAddress = () => device().seats?.find(([id]) => `#${id}` === location.hash)?.[1];

become(arrive());

// A link that is opened over this page loads nothing by itself, and must not be taken for a game.
addEventListener("hashchange", (event) => {
  if (!location.hash.startsWith(LINK)) return;
  event.stopImmediatePropagation();
  location.reload();
});

addEventListener("storage", () => isSignedOut() && restart());
