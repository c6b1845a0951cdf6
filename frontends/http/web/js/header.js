// The bar at the top of the page.
/** @import { Table } from "./state/table.js" */
/** @import { IconName } from "./support/icons.js" */
/** @import { Launch } from "./types.js" */
import { showGames } from "./dialogs/games.js";
import { showHelp } from "./dialogs/help.js";
import { showLessons } from "./dialogs/lessons.js";
import { showNewGame } from "./dialogs/new-game.js";
import { showOpenPgn } from "./dialogs/open-pgn.js";
import { showRecord } from "./dialogs/record.js";
import { showSettings } from "./dialogs/settings.js";
import { button, element } from "./support/dom.js";
import { icon, iconButton } from "./support/icons.js";
import { tr } from "./support/words.js";

/**
 * A narrow screen shows only the icon.
 * @param {string} command
 * @param {IconName} picture
 * @param {string} label
 * @param {() => unknown} onPress
 */
function entry(command, picture, label, onPress) {
  const kind = command === "new" ? "primary" : "quiet";
  const attributes = { class: kind, "aria-label": label, "data-command": command };
  return button(attributes, onPress, icon(picture), element("span", {}, label));
}

/**
 * @param {Table} table
 * @param {Launch} launch
 * @param {() => void} onSettingsChanged
 */
export function makeHeader(table, launch, onSettingsChanged) {
  return element(
    "header",
    { class: "masthead" },
    element(
      "h1",
      {},
      element("img", { src: "/icon.svg", alt: "" }),
      element("span", {}, "Rookery"),
    ),
    element(
      "nav",
      { "aria-label": tr("Menu") },
      entry("new", "plus", tr("New game"), () => showNewGame(table, launch)),
      entry("learn", "learn", tr("Learn"), () => showLessons(table)),
      entry("games", "games", tr("Saved games"), () => showGames(table, launch)),
      entry("open", "open", tr("Open PGN"), () => showOpenPgn(table)),
      entry("record", "record", tr("Record"), showRecord),
      iconButton("help", tr("Help"), () => showHelp(table.shown.view)),
      iconButton("settings", tr("Settings"), () => showSettings(table, launch, onSettingsChanged)),
    ),
  );
}
