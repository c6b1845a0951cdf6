// Starts the page.
/** @import { Launch } from "./types.js" */
import { applyLooks } from "./looks.js";
import { take } from "./menu/actions.js";
import { narrate } from "./panel/narrator.js";
import { playSounds } from "./panel/sounds.js";
import { PlayScreen } from "./play.js";
import { startPage } from "./start.js";
import { addressed, followAddress, openPlace, placeToGoOn } from "./state/address.js";
import * as api from "./state/api.js";
import { isGuest } from "./state/identity.js";
import { preferences, settings } from "./state/preferences.js";
import { Table } from "./state/table.js";
import { announcer } from "./support/announcer.js";
import { fill } from "./support/dom.js";
import { language, languageFor, messageOf, tr } from "./support/words.js";

/**
 * What the address names; or else the server's; or else a new one.
 * @param {Launch} launch
 */
async function openTable(launch) {
  let state = null;
  let refusal = "";
  for (const place of [addressed(), launch.lesson && placeToGoOn(launch.lesson), launch.game]) {
    try {
      if (place) state ??= await openPlace(place);
    } catch (error) {
      refusal = messageOf(error);
    }
  }
  if (!state && isGuest()) throw new Error(tr("This game is no longer stored."));
  const table = new Table(state ?? (await api.newGame(preferences.newGame)));
  table.refuse(refusal);
  return table;
}

/** Every text changes, the server's too, and a reload loses nothing. */
function followLanguage() {
  if (languageFor(settings()["ui.language"]) !== language()) location.reload();
}

/** @param {Launch} launch */
async function showBoard(launch) {
  const table = await openTable(launch);
  const first = await api.firstAction(table.latest.id);
  const screen = new PlayScreen(table);
  fill(document.body, screen.header, screen.challenge, screen.element, announcer);
  followAddress(table);
  narrate(table);
  playSounds(table);
  document.addEventListener("settings", () => {
    applyLooks();
    table.tellCoach();
    screen.draw();
  });
  document.addEventListener("close", followLanguage, { capture: true });
  if (first) await take(table, first).catch((error) => table.refuse(messageOf(error)));
}

startPage(showBoard);
