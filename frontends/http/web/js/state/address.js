// The page's address names what is on the table: a game by its id, a lesson as "lesson/ID", and
// puzzles as "puzzles/GAME/THEME/ID", which the server takes as a lesson's id.
/** @import { Table } from "./table.js" */
import { rewriteAddress } from "../dialogs/back.js";
import { messageOf, tr } from "../support/words.js";
import * as api from "./api.js";
import { isGuest, rememberSeat } from "./identity.js";

const LESSON = "lesson/";
const PUZZLES = "puzzles/";

export const addressed = () => location.hash.slice(1);

/** @param {string} id */
const lessonPlace = (id) => (id.startsWith(PUZZLES) ? id : LESSON + encodeURIComponent(id));

/** @param {string} id of the lesson with which the server began; the course may be further now */
export const placeToGoOn = (id) => lessonPlace(id.startsWith(PUZZLES) ? id : "");

/** @param {string} place */
export async function openPlace(place) {
  if (isGuest()) return api.readGame(place);
  if (place.startsWith(PUZZLES)) return api.startLesson(place);
  return place.startsWith(LESSON)
    ? api.startLesson(decodeURIComponent(place.slice(LESSON.length)))
    : api.readGame(place);
}

/** @param {Table} table */
function titleOf({ latest: { seat, view }, lesson, analysing, connection }) {
  const due = seat && view.can_move && !analysing && connection !== "gone";
  const subject = (lesson && view.card?.title) || view.variant_title;
  return [due && tr("Your move"), subject, "Rookery"].filter(Boolean).join(" · ");
}

/** @param {Table} table */
export function followAddress(table) {
  let written = "";
  table.listen(() => {
    const { id } = table.latest;
    const place = table.lesson ? lessonPlace(table.lesson) : id;
    document.title = titleOf(table);
    if (place === written) return;
    rewriteAddress(place);
    rememberSeat(id);
    written = place;
  });
  addEventListener("hashchange", async () => {
    if (addressed() === written) return;
    const place = addressed() || written;
    written = "";
    try {
      table.seat(await openPlace(place));
    } catch (error) {
      table.refuse(messageOf(error));
    }
  });
}
