// The question at the first start, whose answer sets the difficulty or starts the course.
/** @import { Table } from "../state/table.js" */
/** @import { Launch, Welcome } from "../types.js" */
import * as api from "../state/api.js";
import { prefer } from "../state/preferences.js";
import { usualChoices } from "../state/starting.js";
import { button, element } from "../support/dom.js";
import { capitalised, tr } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { card } from "./fields.js";

/**
 * @param {Table} table
 * @param {Launch} launch
 * @param {Welcome} welcome
 */
export function showWelcome(table, launch, { question, answers }) {
  const dialog = new Dialog("welcome", tr("Welcome to Rookery"));

  /** @param {string} name */
  async function answer(name) {
    const difficulty = name === "learn" ? "beginner" : name;
    const unplayed = table.latest.id;
    const choices = { ...usualChoices(launch), difficulty };
    table.seat(await api.newGame(choices));
    prefer({ newGame: choices });
    if (name === "learn") table.seat(await api.startLesson(""));
    dialog.close();
    await api.deleteGame(unplayed);
  }

  const cards = answers.map(({ name, title, description = "" }) =>
    card({ "data-answer": name }, capitalised(title), capitalised(description), () =>
      dialog.attempt(() => answer(name)),
    ),
  );
  dialog.show(
    [
      element("p", {}, question),
      element("div", { class: "cards" }, ...cards),
      element("p", { class: "description" }, tr("You can choose another level for any new game.")),
    ],
    [button({ "data-command": "skip" }, () => dialog.close(), tr("Skip"))],
  );
}
