// The ways out of a lesson. The bar stands where the opponent's does in a game.
/** @import { Table } from "../state/table.js" */
/** @import { Launch } from "../types.js" */
import { showLessons } from "../dialogs/lessons.js";
import { leaveLesson } from "../state/starting.js";
import { button, element } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { messageOf, tr } from "../support/words.js";

/**
 * @param {Table} table
 * @param {Launch} launch
 */
export function makeLessonBar(table, launch) {
  const leave = () => leaveLesson(table, launch).catch((error) => table.refuse(messageOf(error)));
  const ways = [
    button({ class: "quiet" }, () => showLessons(table), icon("games"), tr("All lessons")),
    button({ class: "quiet" }, leave, tr("Back to the game"), icon("close")),
  ];
  const bar = element("div", { class: "lesson-bar" }, ...ways);
  table.listen(() => {
    bar.hidden = !table.teaching;
    for (const way of ways) way.hidden = !table.lesson;
  });
  return bar;
}
