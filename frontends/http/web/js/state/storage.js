// The browser's storage, which may be full, forbidden, or hold anything.

/** @typedef {"localStorage" | "sessionStorage"} Shelf the device's, or this tab's */

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function recall(shelf, key) {
  try {
    return { ...JSON.parse(window[shelf].getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {object} changes to what is kept, which another tab may have changed too
 */
export function keep(shelf, key, changes) {
  try {
    window[shelf].setItem(key, JSON.stringify({ ...recall(shelf, key), ...changes }));
  } catch {
    // It lasts until the page is left.
  }
}
