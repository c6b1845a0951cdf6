// The view's menu, shared out by group among the page's toolbars.
/** @import { Table } from "../state/table.js" */
/** @import { Action } from "../types.js" */
import { messageOf } from "../support/words.js";
import { HOST_KINDS, take } from "./actions.js";
import { listenToShortcuts } from "./shortcuts.js";
import { Toolbar } from "./toolbar.js";

const PLACES = ["header", "lesson", "tutor", "play", "board", "export"];

/**
 * @param {Action} action
 * @param {boolean} teaching
 */
function placeOf({ name, kind, group }, teaching) {
  if (name === "pgn") return "export";
  if (teaching && group === "games" && kind === "plain") return "lesson";
  return PLACES.includes(group) ? group : "header";
}

/**
 * @param {Table} table
 * @param {Record<string, (() => unknown) | undefined>} own the board's own business, by name
 */
export function makeMenu(table, own) {
  /** @param {Action} action */
  const isKnown = ({ name, kind }) => (kind === "board" ? name in own : HOST_KINDS.includes(kind));
  const actions = () => table.shown.view.menu.filter(isKnown);

  /** @param {Action} action */
  function press(action) {
    if (action.kind === "board") own[action.name]?.();
    else take(table, action).catch((error) => table.refuse(messageOf(error)));
  }

  const bars = Object.fromEntries(PLACES.map((place) => [place, new Toolbar(place, press)]));
  table.listen(() => {
    const onCard = table.shown.view.card?.buttons.map(({ name }) => name) ?? [];
    const rest = actions().filter(({ name, kind }) => kind !== "plain" || !onCard.includes(name));
    const places = Object.groupBy(rest, (action) => placeOf(action, table.teaching));
    for (const place of PLACES) bars[place].draw(places[place] ?? []);
  });
  listenToShortcuts(actions, press);
  return { bars: Object.fromEntries(PLACES.map((place) => [place, bars[place].element])), press };
}
