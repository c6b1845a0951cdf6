// The page's address names what is on the table: a game by its id, a lesson as "lesson/ID".
/** @import { Table } from "./table.js" */
import { rewriteAddress } from "../dialogs/back.js";
import { messageOf } from "../support/words.js";
import * as api from "./api.js";

const LESSON = "lesson/";

export const addressed = () => location.hash.slice(1);

/** @param {string} id */
export const lessonPlace = (id) => LESSON + encodeURIComponent(id);

/** @param {string} place */
export const openPlace = async (place) =>
  place.startsWith(LESSON)
    ? api.startLesson(decodeURIComponent(place.slice(LESSON.length)))
    : api.readGame(place);

/** @param {Table} table */
export function followAddress(table) {
  let written = "";
  table.listen(() => {
    const { id, view } = table.latest;
    const place = table.lesson ? lessonPlace(table.lesson) : id;
    document.title = `${(table.lesson && view.card?.title) || view.variant_title} · Rookery`;
    if (place !== written) rewriteAddress(place);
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
