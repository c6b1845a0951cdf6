// The grid of pupils and lessons.
/** @import { Lesson, Pupil, Reached, Task } from "./types.js" */
import { button, element } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";

/**
 * @typedef {object} Handlers
 * @property {(pupil: Pupil) => unknown} onPupil
 * @property {(pupil: Pupil, absent: boolean) => unknown} onAttendance
 * @property {(lesson: Lesson, assigned: boolean) => unknown} onLesson
 */

const ICONS = /** @type {const} */ ({ finished: "tick", skipped: "last", begun: "more" });

const stateTitles = () => ({ finished: tr("Finished"), skipped: tr("Skipped"), begun: tr("Begun") });

/** @type {(pupil: Pupil, lesson: Lesson) => boolean} */
const isAssigned = ({ assigned }, lesson) => assigned.some(({ id }) => id === lesson.id);

/**
 * @param {Reached | undefined} reached
 * @param {boolean} assigned
 */
function markOf(reached, assigned) {
  const wrong = reached?.wrong_tries ?? 0;
  const words = [
    assigned && tr("Assigned"),
    reached && stateTitles()[reached.state],
    wrong > 0 && tr("Wrong tries: {1}", wrong),
  ];
  const title = words.filter(Boolean).join(", ");
  const look = { class: "mark", "data-state": reached?.state, "data-assigned": assigned };
  return element(
    "span",
    title ? { ...look, role: "img", title } : look,
    reached && icon(ICONS[reached.state]),
    wrong > 0 && element("b", {}, wrong > 99 ? "99+" : String(wrong)),
  );
}

/** @param {Task} task */
const themeOf = ({ title, done, total }) =>
  element("p", { "data-done": done === total, title }, `${done}/${total} ${title}`);

/** @param {Pupil} pupil */
const themesOf = ({ assigned }) => assigned.filter(({ id }) => id.startsWith("puzzles/"));

/**
 * @param {Pupil} pupil
 * @param {Lesson[]} lessons
 * @param {boolean} withThemes
 * @param {Handlers} handlers
 */
function rowOf(pupil, lessons, withThemes, { onPupil, onAttendance }) {
  const { name, absent } = pupil;
  const present = element("input", {
    type: "checkbox",
    checked: !absent,
    "aria-label": `${tr("Present")}: ${name}`,
    name: `present ${name}`,
  });
  present.addEventListener("change", () => onAttendance(pupil, !present.checked));
  /** @type {(id: string) => Reached | undefined} */
  const reached = (id) => (Object.hasOwn(pupil.lessons, id) ? pupil.lessons[id] : undefined);
  const finished = lessons.filter(({ id }) => reached(id)?.state === "finished").length;
  return element(
    "tr",
    { "data-pupil": name, "data-absent": absent },
    element("th", { scope: "row" }, button({ name: `pupil ${name}`, title: name }, () => onPupil(pupil), name)),
    element("td", {}, present),
    ...[pupil.rating, pupil.puzzle_rating, finished].map((figure) =>
      element("td", { class: "figure" }, String(figure ?? "–")),
    ),
    withThemes && element("td", { class: "themes" }, ...themesOf(pupil).map(themeOf)),
    ...lessons.map((lesson) =>
      element("td", { "data-lesson": lesson.id }, markOf(reached(lesson.id), isAssigned(pupil, lesson))),
    ),
  );
}

/**
 * @param {Lesson} lesson
 * @param {Pupil[]} pupils
 * @param {Handlers} handlers
 */
function headingOf(lesson, pupils, { onLesson }) {
  const assigned = pupils.every((pupil) => isAssigned(pupil, lesson));
  const look = { name: `lesson ${lesson.id}`, title: lesson.title, "aria-pressed": String(assigned) };
  const press = button(look, () => onLesson(lesson, !assigned), element("span", {}, lesson.title));
  return element("th", { scope: "col", class: "lesson" }, press);
}

/**
 * @param {Pupil[]} pupils
 * @param {Lesson[]} all those of one game
 * @param {Handlers} handlers
 */
export function gridOf(pupils, all, handlers) {
  const chapters = [...Map.groupBy(all, ({ chapter }) => chapter)];
  const lessons = chapters.flatMap(([, members]) => members);
  const withThemes = pupils.some((pupil) => themesOf(pupil).length > 0);
  /** @type {(title: string, look?: string) => HTMLElement} */
  const heading = (title, look) =>
    element("th", { scope: "col", rowspan: 2, class: look }, element("span", {}, title));
  const figures = [tr("Present"), tr("Rating"), tr("Puzzle rating"), tr("Finished")];
  const top = element(
    "tr",
    {},
    heading(tr("Name"), "corner"),
    ...figures.map((title) => heading(title, "upright")),
    withThemes && heading(tr("Assigned puzzles"), "upright"),
    ...chapters.map(([title, { length }]) =>
      element("th", { colspan: length, class: "chapter", title }, element("span", {}, title || tr("Lessons"))),
    ),
  );
  const second = element("tr", {}, ...lessons.map((lesson) => headingOf(lesson, pupils, handlers)));
  return element(
    "table",
    {},
    element("thead", {}, top, second),
    element("tbody", {}, ...pupils.map((pupil) => rowOf(pupil, lessons, withThemes, handlers))),
  );
}

export function legendOf() {
  /** @type {(mark: HTMLElement, title: string) => HTMLElement} */
  const item = (mark, title) => element("li", {}, element("span", { "aria-hidden": "true" }, mark), title);
  const states = /** @type {Reached["state"][]} */ (Object.keys(ICONS));
  return element(
    "ul",
    { class: "legend" },
    ...states.map((state) => item(markOf({ state, wrong_tries: 0 }, false), stateTitles()[state])),
    item(markOf({ state: "begun", wrong_tries: 3 }, false), tr("Wrong tries")),
    item(markOf(undefined, true), tr("Assigned")),
  );
}
