// Hands a file to the browser, which saves it.
import { element } from "./dom.js";

/** A browser may still be reading the file while it asks where to put it. */
const KEPT_MS = 60_000;

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
