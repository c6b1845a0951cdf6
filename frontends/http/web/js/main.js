// Starts the page.
/** @import { Launch } from "./types.js" */
import { askForToken } from "./dialogs/login.js";
import { applyTheme } from "./dialogs/settings.js";
import { showWelcome } from "./dialogs/welcome.js";
import { makeHeader } from "./header.js";
import { narrate } from "./panel/narrator.js";
import { PlayScreen } from "./play.js";
import { listenToShortcuts } from "./shortcuts.js";
import { addressed, followAddress, lessonPlace, openPlace } from "./state/address.js";
import * as api from "./state/api.js";
import { preferences } from "./state/preferences.js";
import { startUsualGame } from "./state/starting.js";
import { Table } from "./state/table.js";
import { announcer } from "./support/announcer.js";
import { button, element, fill } from "./support/dom.js";
import { messageOf, tr, useLanguage } from "./support/words.js";

/**
 * What the address names; or else the server's; or else a new one.
 * @param {Launch} launch
 */
async function openTable(launch) {
  let refusal = "";
  for (const place of [addressed(), launch.lesson && lessonPlace(launch.lesson), launch.game]) {
    if (!place) continue;
    try {
      const table = new Table(await openPlace(place));
      table.refuse(refusal);
      return table;
    } catch (error) {
      refusal = messageOf(error);
    }
  }
  const table = new Table(await startUsualGame(launch));
  table.refuse(refusal);
  return table;
}

async function start() {
  applyTheme();
  api.whenUnauthorized(askForToken);
  await useLanguage(preferences.language ?? "auto");
  let launch = await api.launch();
  if (!preferences.language && launch.language !== "auto") {
    await useLanguage(launch.language);
    launch = await api.launch();
  }

  const table = await openTable(launch);
  const screen = new PlayScreen(table, launch);
  fill(
    document.body,
    makeHeader(table, launch, () => screen.draw()),
    screen.element,
    announcer,
  );
  followAddress(table);
  listenToShortcuts(table);
  narrate(table);
  if (launch.welcome && table.latest.view.ply === 0 && !table.lesson)
    showWelcome(table, launch, launch.welcome);
}

start().catch((error) => {
  fill(
    document.body,
    element(
      "main",
      { class: "failure" },
      element("h1", {}, tr("The board could not start")),
      element("p", { role: "alert" }, messageOf(error)),
      button({ class: "primary" }, () => location.reload(), tr("Try again")),
    ),
  );
});
