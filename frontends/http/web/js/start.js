// What each page does first.
/** @import { Launch } from "./types.js" */
import { askForToken } from "./dialogs/login.js";
import { applyLooks, boardThemes } from "./looks.js";
import * as api from "./state/api.js";
import { serverSettings, settings } from "./state/preferences.js";
import { button, element, fill } from "./support/dom.js";
import { messageOf, tr, useLanguage } from "./support/words.js";

/** @param {unknown} error */
function showFailure(error) {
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
}

/** @param {(launch: Launch) => Promise<void>} show once the caller and the settings are known */
export async function startPage(show) {
  try {
    applyLooks();
    api.whenUnauthorized(askForToken);
    await useLanguage(settings()["ui.language"]);
    const launch = await api.launch();
    Object.assign(serverSettings, launch.settings);
    boardThemes.push(...launch.board_themes);
    applyLooks();
    await useLanguage(settings()["ui.language"]);
    await show(launch);
  } catch (error) {
    showFailure(error);
  }
}
