// Opening a game from a PGN file or pasted text.
/** @import { Table } from "../state/table.js" */
/** @import { PgnGame } from "../types.js" */
import * as api from "../state/api.js";
import { button, element, setEnabled } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { card, labelled } from "./fields.js";

const PAGE_SIZE = 50;

/**
 * @param {Dialog} dialog
 * @param {Blob} pgn
 * @param {PgnGame[]} firstPage
 * @param {(number: number) => Promise<void>} open
 */
function offerGames(dialog, pgn, firstPage, open) {
  const list = element("ul", { class: "cards" });
  const loadPage = async () =>
    add(await api.gamesInPgn(pgn, list.childElementCount + 1, PAGE_SIZE));
  const more = button({ "data-command": "more" }, () => dialog.attempt(loadPage), tr("Show more"));

  /** @param {PgnGame[]} games */
  function add(games) {
    const cards = games.map(({ number, title, problem }) => {
      const choice = card({ "data-number": number }, `${number}. ${title}`, problem?.detail, () =>
        dialog.attempt(() => open(number)),
      );
      setEnabled(choice, !problem);
      return choice;
    });
    list.append(...cards.map((choice) => element("li", {}, choice)));
    cards[0]?.focus();
    more.hidden = games.length < PAGE_SIZE;
  }

  dialog.show([element("p", {}, tr("There are several games. Choose one.")), list, more]);
  add(firstPage);
}

/** @param {Table} table */
export function showOpenPgn(table) {
  const dialog = new Dialog("open", tr("Open PGN"));
  const text = element("textarea", { name: "pgn", rows: 8, required: true, spellcheck: "false" });
  const file = element("input", { type: "file", accept: ".pgn,.txt", hidden: true });

  /** @param {Blob} pgn a file goes as bytes, for the server to tell its encoding */
  async function read(pgn) {
    const open = async (/** @type {number} */ number) => {
      table.seat(await api.importGame(pgn, number));
      dialog.close();
    };
    const games = await api.gamesInPgn(pgn, 1, PAGE_SIZE);
    if (games.length > 1) offerGames(dialog, pgn, games, open);
    else await open(1);
  }

  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (chosen) await dialog.attempt(() => read(chosen));
    file.value = "";
  });
  const choose = button(
    { "data-command": "file" },
    () => file.click(),
    icon("open"),
    tr("Choose a file…"),
  );
  dialog.show(
    [choose, file, labelled(tr("Or paste a game"), text)],
    [dialog.cancelButton(), dialog.submitButton(tr("Open"), () => read(new Blob([text.value])))],
  );
}
