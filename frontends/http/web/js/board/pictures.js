// The pieces' pictures and titles, in the style that the settings name.
/** @import { Face, Side, View } from "../types.js" */
import { settings } from "../state/preferences.js";
import { element } from "../support/dom.js";

/**
 * @param {View} view
 * @param {Side} side
 * @param {string} piece
 */
export function faceOf({ look: { styles } }, side, piece) {
  const chosen = settings()["ui.pieces"];
  return (styles.find(({ name }) => name === chosen) ?? styles[0])[side][piece];
}

/** @param {Face} face */
export const pictureAddress = ({ picture }) =>
  `/pieces/${picture.split("/").map(encodeURIComponent).join("/")}`;

/** @param {Face} face */
export const pictureOf = (face) =>
  element("img", { src: pictureAddress(face), alt: "", draggable: "false" });
