// The moves that saved games made in the position shown, with their results.
/** @import { Table } from "../state/table.js" */
/** @import { ExploredMove } from "../types.js" */
import { button, element, fillButtons, setText } from "../support/dom.js";
import { iconButton } from "../support/icons.js";
import { language, tr } from "../support/words.js";

/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED_PERCENT = 18;

/** @param {ExploredMove} move */
function resultsOf({ white, draws, black }) {
  const parts = Object.entries({ white, draws, black }).map(([result, games]) => {
    const percent = Math.round((100 * games) / (white + draws + black));
    const figure = percent >= LEAST_LABELLED_PERCENT && `${percent}%`;
    const part = element("span", { class: result }, figure);
    part.style.flexGrow = String(games);
    return part;
  });
  return element("span", { class: "results" }, ...parts);
}

/**
 * @param {ExploredMove} move
 * @param {() => unknown} onPress
 */
function rowOf(move, onPress) {
  const { uci, written, spoken, games } = move;
  return button(
    { name: uci, title: spoken },
    onPress,
    element("strong", {}, written),
    element("span", { class: "games" }, games.toLocaleString(language())),
    resultsOf(move),
  );
}

/**
 * @param {Table} table
 * @param {HTMLElement} toolbar of its own actions
 */
export function makeExplorer(table, toolbar) {
  const title = element("h2", { id: "explorer-title" });
  const close = iconButton("close", tr("Close"), () => table.attempt("explorer"));
  const moves = element("div");
  const note = element("p", { class: "description" });
  const section = element(
    "section",
    { class: "explorer", id: "explorer", "aria-labelledby": title.id },
    element("header", {}, title, toolbar, close),
    element("div", { class: "found" }, moves, note),
  );
  let drawn = "";

  table.listen(() => {
    const { explorer } = table.shown.view;
    section.hidden = !explorer;
    const content = JSON.stringify(explorer);
    if (!explorer || content === drawn) return;
    drawn = content;
    setText(title, explorer.title);
    setText(note, explorer.note);
    fillButtons(
      moves,
      explorer.moves.map((move) => rowOf(move, () => table.play(move.uci))),
    );
  });
  return section;
}
