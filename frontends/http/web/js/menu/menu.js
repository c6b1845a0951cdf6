// The view's menu, shared out by group among the page's toolbars.
/** @import { Table } from "../state/table.js" */
/** @import { Action } from "../types.js" */
import { challengeText } from "../panel/challenge.js";
import { identity, isGuest } from "../state/identity.js";
import { messageOf, tr } from "../support/words.js";
import { HOST_KINDS, take } from "./actions.js";
import { listenToShortcuts } from "./shortcuts.js";
import { Toolbar } from "./toolbar.js";

const PLACES = [
  ...["header", "lesson", "tutor", "play", "board", "export"],
  ...["analysis", "study", "engine", "explorer"],
];

/** @param {Action} action */
function placeInAnalysis({ name, kind, group }) {
  if (group === "games" && kind === "plain") return "analysis";
  if (name === "deeper" || name.startsWith("engine")) return "engine";
  if (group === "board" && kind === "board") return "board";
  return ["study", "play", "tutor", "board"].includes(group) ? "study" : "header";
}

/**
 * @param {Action} action
 * @param {Table} table
 */
function placeOf(action, table) {
  const { name, kind, group } = action;
  if (table.shown.view.explorer?.actions.some((own) => own.name === name)) return "explorer";
  if (["pgn", "me", "games-here"].includes(name) || kind === "file") return "export";
  if (table.analysing) return placeInAnalysis(action);
  if (table.teaching && group === "games" && kind === "plain") return "lesson";
  if (group === "board" && kind !== "board") return "export";
  if (group === "study") return "tutor";
  return PLACES.includes(group) ? group : "header";
}

/** For a bar with little room, what a study needs most comes first. */
const STUDY_ORDER = ["pen", "comment", "explorer", "glyphs", "cut", "undo", "promote", "redo"];

/** @param {Action} action */
const rankInStudy = ({ name }) => [...STUDY_ORDER, name].indexOf(name);

/** @returns {Action} the board's own, so the host's menu lacks it */
const penAction = () => ({
  ...{ name: "pen", title: tr("Draw arrows and circles"), label: tr("Arrows"), icon: "pen" },
  help: tr("Lets a finger or the keyboard draw. A mouse can always draw with its right button."),
  ...{ confirm: "", shortcut: "", kind: "board", group: "study" },
  ...{ enabled: true, pinned: true, main: false },
});

/** @returns {Action} the board's own too */
export const signOutAction = () => ({
  ...{ name: "sign-out", title: tr("Sign out"), label: tr("Sign out"), icon: "leave" },
  help: tr("This device forgets your link. Your games and progress stay."),
  ...{ confirm: "", shortcut: "", kind: "board", group: "general" },
  ...{ enabled: true, pinned: false, main: false },
});

/** @param {Action} action */
const isOwn = ({ name, kind }) => kind === "board" || name === "class";

/**
 * A watcher never plays, and a guest whose game is gone has nothing left to ask the host about.
 * @param {Action} action of the host's
 * @param {Table} table
 */
function isOfUse({ kind, group, enabled }, { latest, connection, analysing }) {
  if (latest.seat?.side === null && group === "play" && !enabled && !analysing) return false;
  return HOST_KINDS.includes(kind) && !(isGuest() && connection === "gone");
}

/**
 * Opens what a view asks for, once for each game.
 * @param {Table} table
 * @param {(action: Action) => unknown} press
 */
function followPrompts(table, press) {
  const prompted = new Set();
  table.listen(() => {
    const { id, view } = table.latest;
    const action = view.menu.find(({ name }) => name === view.prompt);
    if (!action || prompted.has(id)) return;
    prompted.add(id);
    press(action);
  });
}

/**
 * @param {Table} table
 * @param {Record<string, (() => unknown) | undefined>} own the board's own business, by name
 */
export function makeMenu(table, own) {
  /** @param {Action} action */
  const isKnown = (action) => (isOwn(action) ? action.name in own : isOfUse(action, table));
  function actions() {
    const { menu, analysing } = table.shown.view;
    const personal = identity.caller === "profile" ? [signOutAction()] : [];
    return [...menu.filter(isKnown), ...(analysing ? [penAction()] : []), ...personal];
  }

  /** @param {Action} action */
  function press(action) {
    if (isOwn(action)) own[action.name]?.();
    else take(table, action).catch((error) => table.refuse(messageOf(error)));
  }

  const bars = Object.fromEntries(PLACES.map((place) => [place, new Toolbar(place, press)]));
  table.listen(() => {
    const drawn = ["engine", ...(table.shown.view.card?.buttons.map(({ name }) => name) ?? [])];
    if (challengeText(table)) drawn.push("join", "refuse");
    if (table.latest.seat && !table.analysing) drawn.push("rematch");
    const rest = actions().filter(({ name, kind }) => kind !== "plain" || !drawn.includes(name));
    const places = Object.groupBy(rest, (action) => placeOf(action, table));
    places.study?.sort((one, other) => rankInStudy(one) - rankInStudy(other));
    for (const place of PLACES) bars[place].draw(places[place] ?? []);
  });
  listenToShortcuts(actions, press);
  followPrompts(table, press);
  return { bars: Object.fromEntries(PLACES.map((place) => [place, bars[place].element])), press };
}
