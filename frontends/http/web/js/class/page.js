// The class page: what it shows, and what its buttons do.
/** @import { Action, Field, List } from "../types.js" */
/** @import { Lesson, Pupil, Report } from "./types.js" */
import { Dialog, confirmed } from "../dialogs/dialog.js";
import { card, controlOf } from "../dialogs/fields.js";
import { tableOf } from "../menu/list.js";
import * as api from "../state/api.js";
import { button, element, fill, setText } from "../support/dom.js";
import { hasIcon, icon } from "../support/icons.js";
import { messageOf, tr } from "../support/words.js";
import { Door } from "./door.js";
import { Games } from "./games.js";
import { gridOf, legendOf } from "./grid.js";

/** The page has a place of its own for each of these. */
const SHOWN_IN_PLACE = ["standings", "attendance"];

/** @param {Action} action */
const needsButton = ({ name }) => !SHOWN_IN_PLACE.includes(name);

export class ClassPage {
  #variant = "";
  #notice = element("p", { id: "notice", role: "status" });
  #problem = element("p", { class: "problem", role: "alert" });
  #offline = element("p", { class: "warning", role: "alert" });
  #door = new Door(() => this.#variant, (news) => setText(this.#notice, news));
  #actions = element("div", { id: "actions" });
  #games = new Games();
  #standings = element("section", { id: "standings" });
  #choice = element("div");
  #grid = element("div", { id: "grid" });
  #empty = element("p", { class: "empty" });
  #lessons = element(
    "section",
    { id: "lessons" },
    element("header", {}, element("h2", {}, tr("Lessons")), this.#choice, legendOf()),
    this.#grid,
    element("p", { class: "description" }, tr("Press a lesson to assign it to everybody, or a name for that pupil alone.")),
  );
  element = element(
    "main",
    { id: "class" },
    this.#actions,
    element("div", { id: "messages" }, this.#offline, this.#problem, this.#notice),
    this.#empty,
    element("div", { id: "round" }, this.#games.element, this.#standings),
    this.#lessons,
  );
  /** @type {List | undefined} the host's list of the class, for its actions and words */
  #menu;
  /** @type {Map<HTMLElement, string>} */
  #drawn = new Map();
  #reads = 0;

  /** @param {boolean} [live] only what changes with a move */
  async refresh(live = false) {
    const read = live ? this.#reads : ++this.#reads;
    /** @type {Report} */
    const report = await api.ask("GET", "class", { live, variant: this.#variant || undefined });
    if (read !== this.#reads) return;
    const { games, standings, pupils, lessons } = report;
    if (pupils && lessons) await this.#drawPupils(pupils, lessons);
    this.#games.draw(games);
    this.#drawStandings(standings);
  }

  /** @param {boolean} live */
  async keepUp(live) {
    const trouble = await this.refresh(live).catch(messageOf);
    setText(this.#offline, trouble ?? "");
  }

  /**
   * Only if what it shows has changed, and with the focus left where it was.
   * @param {HTMLElement} node
   * @param {unknown} shown
   * @param {() => HTMLElement[]} draw
   */
  #redraw(node, shown, draw) {
    const key = JSON.stringify(shown);
    if (this.#drawn.get(node) === key) return;
    this.#drawn.set(node, key);
    const focused = node.querySelector(":focus")?.getAttribute("name");
    fill(node, ...draw());
    if (focused) document.getElementsByName(focused)[0]?.focus({ preventScroll: true });
  }

  /**
   * @param {Pupil[]} pupils
   * @param {Lesson[]} lessons
   */
  async #drawPupils(pupils, lessons) {
    const games = new Map(lessons.map((lesson) => [lesson.variant, lesson.variant_title]));
    if (!this.#variant && games.size > 0) {
      [this.#variant] = games.keys();
      return this.refresh();
    }
    if (!this.#menu || this.#menu.rows.length > 0 !== pupils.length > 0)
      this.#menu = await api.readList(await this.#door.open(), "class", {});
    const { actions, empty } = this.#menu;
    this.#redraw(this.#actions, actions, () =>
      actions.filter(needsButton).map((action) => this.#buttonOf(action, actions.length === 1)),
    );
    setText(this.#empty, empty);
    this.#empty.hidden = pupils.length > 0;
    this.#lessons.hidden = pupils.length === 0;
    this.#redraw(this.#choice, [...games], () => [this.#choiceOf(games)]);
    const shown = lessons.filter(({ variant }) => variant === this.#variant);
    return this.#redraw(this.#grid, [pupils, shown], () => [
      gridOf(pupils, shown, {
        onPupil: (pupil) => this.#showPupil(pupil),
        onAttendance: (pupil, absent) => this.#markAttendance(pupil, absent),
        onLesson: (lesson, assigned) => this.#attempt(() => this.#assign(lesson, assigned)),
      }),
    ]);
  }

  /** @param {Map<string, string>} games */
  #choiceOf(games) {
    const choices = [...games].map(([name, title]) => ({ name, title, description: "" }));
    /** @type {Field} */
    const field = { name: "game", title: "", help: "", type: "choice", enabled: true, value: this.#variant, choices };
    return controlOf(field, () => {
      this.#variant = field.value;
      this.keepUp(false);
    });
  }

  /** @param {List} list */
  #drawStandings(list) {
    this.#standings.hidden = list.rows.length === 0;
    this.#redraw(this.#standings, list, () => {
      const own = list.actions.filter(({ name }) => name !== "pair");
      const buttons = own.map((action) => this.#buttonOf(action));
      const area = { class: "rows", tabindex: 0, role: "group", "aria-label": list.title };
      return [
        element("header", {}, element("h2", {}, list.title), ...buttons),
        element("div", area, tableOf(list, list.rows)),
      ];
    });
  }

  /** @param {Action} action */
  #buttonOf(action, main = false) {
    const look = { name: action.name, title: action.help, class: main && "primary" };
    const press = () => this.#attempt(() => this.#door.take(action));
    return button(look, press, hasIcon(action.icon) && icon(action.icon), action.title);
  }

  /** @param {Pupil} pupil */
  #showPupil({ name }) {
    const dialog = new Dialog("of-pupil", name);
    const cards = (this.#menu?.row_actions ?? []).filter(needsButton).map((action) =>
      card({ name: action.name }, action.title, action.help, () => {
        dialog.close();
        this.#attempt(() => this.#door.take(action, name));
      }),
    );
    dialog.element.className = "narrow";
    dialog.show([element("div", { class: "cards" }, ...cards)]);
  }

  /**
   * @param {Pupil} pupil
   * @param {boolean} absent
   */
  #markAttendance({ name }, absent) {
    this.#drawn.delete(this.#grid); // The box has changed, whether or not the host agrees.
    const details = { subject: name, values: { absent: String(absent) } };
    return this.#attempt(() => this.#door.act("attendance", details));
  }

  /**
   * @param {Lesson} lesson
   * @param {boolean} assigned
   */
  async #assign({ id, title }, assigned) {
    const name = assigned ? "assign" : "unassign";
    const verb = this.#menu?.actions.find((action) => action.name === name)?.title ?? "";
    const question = assigned
      ? tr("Assign this lesson to everybody?")
      : tr("Withdraw this lesson from everybody?");
    if (await confirmed(title, question, verb)) await this.#door.act(name, { values: { task: id } });
  }

  /** @param {() => Promise<unknown>} task */
  async #attempt(task) {
    setText(this.#problem, "");
    setText(this.#notice, "");
    await task().catch((error) => setText(this.#problem, messageOf(error)));
    await this.keepUp(false);
  }
}
