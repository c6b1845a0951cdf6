// What this browser remembers. Without storage, it lasts until the page is left.
/** @import { GameChoices } from "../types.js" */

/**
 * @typedef {object} Preferences
 * @property {string} [language]
 * @property {string} [theme]
 * @property {boolean} [showMoves]
 * @property {boolean} [coach]
 * @property {string} [gameBeforeLesson] the id of the game to go back to
 * @property {GameChoices} [newGame]
 * @property {string} [flippedGame] the id of the game that is seen from the other side
 */

const KEY = "rookery";

/** @returns {Preferences} */
function load() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const preferences = load();

/** @param {Preferences} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...load(), ...changes }));
  } catch {
    // Storage is full or forbidden.
  }
}
