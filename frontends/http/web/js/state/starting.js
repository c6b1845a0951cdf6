// New games, when the player has not been asked for every choice.
/** @import { Table } from "./table.js" */
/** @import { GameChoices, Launch } from "../types.js" */
import { newGame, readGame } from "./api.js";
import { preferences } from "./preferences.js";

/** @type {(launch: Launch) => GameChoices} */
export function serverChoices({
  settings: { variant, opponent, colour, difficulty, personality },
}) {
  return { variant, opponent, colour, difficulty, personality };
}

/** @type {(launch: Launch) => GameChoices} */
export const usualChoices = (launch) => ({ ...serverChoices(launch), ...preferences.newGame });

/**
 * The remembered choices may name a game or a script that the server no longer has.
 * @param {Launch} launch
 */
export const startUsualGame = (launch) =>
  newGame(usualChoices(launch)).catch(() => newGame(serverChoices(launch)));

/**
 * Back to the game that was on the table; or else the server's; or else a new one.
 * @param {Table} table
 * @param {Launch} launch
 */
export async function leaveLesson(table, launch) {
  const id = preferences.gameBeforeLesson ?? launch.game;
  const game = id ? await readGame(id).catch(() => null) : null;
  table.seat(game ?? (await startUsualGame(launch)));
}
