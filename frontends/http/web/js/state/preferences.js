// What this browser remembers. Without storage, it lasts until the page is left.
/** @import { Values } from "../types.js" */
import { keep, recall } from "./storage.js";

/**
 * @typedef {object} Preferences
 * @property {Values} [settings] by key, such as "ui.theme"
 * @property {Values} [newGame] as the form was last filled in
 * @property {string} [flippedGame] the id of the game that is seen from the other side
 * @property {boolean} [foldedEngine] only its best line is shown
 */

const KEY = "rookery";

/** Release 1.0 kept these four settings under names of its own. */
const OLD_NAMES = { language: "language", theme: "theme", show_moves: "showMoves", coach: "coach" };

/** @returns {Preferences} */
function load() {
  const kept = recall("localStorage", KEY);
  const old = Object.entries(OLD_NAMES).filter(([, name]) => name in kept);
  kept.settings ??= Object.fromEntries(old.map(([key, name]) => [`ui.${key}`, `${kept[name]}`]));
  return kept;
}

export const preferences = load();

/** @param {Preferences} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  keep("localStorage", KEY, changes);
}

/** @type {Values} they hold where this browser has no choice of its own */
export const serverSettings = {};

export const settings = () => ({ ...serverSettings, ...preferences.settings });

/** @param {Values} values the document hears of it as the event "settings" */
export function changeSetting(values) {
  prefer({ settings: { ...preferences.settings, ...values } });
  document.dispatchEvent(new Event("settings"));
}
