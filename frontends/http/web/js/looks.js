// Gives the page the theme, the board's colours and the size of text that the settings name.
/** @import { Launch } from "./types.js" */
import { settings } from "./state/preferences.js";

/** @type {Launch["board_themes"]} the usual one first */
export const boardThemes = [];

export function applyLooks() {
  const { dataset, style } = document.documentElement;
  const chosen = settings();
  dataset.theme = chosen["ui.theme"] ?? "auto";
  dataset.text = chosen["ui.large_text"] === "true" ? "large" : "usual";
  const board = boardThemes.find(({ name }) => name === chosen["ui.board"]) ?? boardThemes[0];
  dataset.board = board?.name;
  for (const [part, colour] of Object.entries(board?.colours ?? {}))
    style.setProperty(`--board-${part}`, colour);
}
