// The course: its lessons by game and chapter, and how far the learner has come.
/** @import { Table } from "../state/table.js" */
/** @import { Lesson } from "../types.js" */
import * as api from "../state/api.js";
import { button, element, fill } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";
import { makeProgress, setProgress } from "../tutor/progress.js";
import { Dialog } from "./dialog.js";
import { ChoiceField } from "./fields.js";

/**
 * @param {Lesson[]} lessons
 * @param {"variant" | "chapter"} key
 */
const groupsOf = (lessons, key) =>
  [...new Set(lessons.map((lesson) => lesson[key]))].map((name) =>
    lessons.filter((lesson) => lesson[key] === name),
  );

/** @param {Lesson} lesson */
function standingOf({ finished, steps, steps_done }) {
  if (finished) return tr("Finished");
  return steps_done > 0 ? tr("Step {1} of {2}", steps_done + 1, steps) : tr("Steps: {1}", steps);
}

/**
 * @param {Lesson} lesson
 * @param {number} number
 * @param {(lesson: Lesson) => unknown} open
 */
function tileOf(lesson, number, open) {
  const { id, title, finished, next, steps, steps_done } = lesson;
  const ring = element(
    "span",
    { class: "ring", "aria-hidden": "true" },
    finished ? icon("tick") : String(number),
  );
  ring.style.setProperty("--share", String(steps_done / steps));
  const attributes = {
    class: "card",
    "data-lesson": id,
    "data-finished": finished,
    "aria-current": next && "step",
  };
  const words = [element("strong", {}, title), element("span", {}, standingOf(lesson))];
  return element(
    "li",
    {},
    button(attributes, () => open(lesson), ring, ...words),
  );
}

/**
 * @param {Lesson[]} course the lessons of one game
 * @param {(lesson: Lesson) => unknown} open
 */
function contentsOf(course, open) {
  const finished = course.filter((lesson) => lesson.finished).length;
  const chapters = groupsOf(course, "chapter").flatMap((chapter) => {
    const tiles = chapter.map((lesson) => tileOf(lesson, course.indexOf(lesson) + 1, open));
    const title = chapter[0].chapter;
    return [title && element("h3", {}, title), element("ol", {}, ...tiles)];
  });
  return [
    element("p", { class: "description" }, tr("Finished: {1} of {2}", finished, course.length)),
    setProgress(makeProgress(), finished, course.length),
    ...chapters,
  ];
}

/** @param {Table} table */
export function showLessons(table) {
  const dialog = new Dialog("learn", tr("Learn"));
  const contents = element("div", { class: "course" });

  /** @param {Lesson} lesson */
  async function start({ id }) {
    table.seat(await api.startLesson(id));
    dialog.close();
  }

  /** @param {Lesson[]} course */
  function showCourse(course) {
    fill(contents, ...contentsOf(course, (lesson) => dialog.attempt(() => start(lesson))));
    const next = course.find((lesson) => lesson.next) ?? course.find((lesson) => !lesson.finished);
    const begun = course.some((lesson) => lesson.finished || lesson.steps_done > 0);
    const label = next && (begun ? tr("Continue: {1}", next.title) : tr("Start: {1}", next.title));
    dialog.offer(next && label && dialog.submitButton(label, () => start(next)));
  }

  dialog.show([]);
  dialog.attempt(async () => {
    const lessons = await api.lessons();
    if (lessons.length === 0)
      return dialog.show([element("p", { class: "empty" }, tr("There are no lessons."))]);
    const courses = groupsOf(lessons, "variant");
    const choose = (/** @type {string} */ name) =>
      showCourse(lessons.filter((lesson) => lesson.variant === name));
    const game = new ChoiceField("course", tr("Game"), choose).offer(
      courses.map(([first]) => ({ name: first.variant, title: first.variant_title })),
      table.latest.variant,
    );
    dialog.show([courses.length > 1 && game.element, contents]);
    choose(game.value);
    dialog.element.querySelector("footer")?.querySelector("button")?.focus();
  });
}
