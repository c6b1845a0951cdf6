// The screen for playing: joins the table to the board, the menu and the side panel.
/** @import { Intent } from "./board/controller.js" */
/** @import { Table } from "./state/table.js" */
/** @import { LegalMove } from "./types.js" */
import { Board } from "./board/board.js";
import { otherSide } from "./board/geometry.js";
import { faceOf } from "./board/pictures.js";
import { confirmed } from "./dialogs/dialog.js";
import { showHelp } from "./dialogs/help.js";
import { showOpenPgn } from "./dialogs/open-pgn.js";
import { showSavePgn } from "./dialogs/save-pgn.js";
import { makeMenu } from "./menu/menu.js";
import { Aid, actionTitle } from "./panel/aid.js";
import { makeMoveEntry } from "./panel/entry.js";
import { makeMoves } from "./panel/moves.js";
import { PlayerBar } from "./panel/player.js";
import { makeStatus } from "./panel/status.js";
import { prefer, preferences, settings } from "./state/preferences.js";
import { announce } from "./support/announcer.js";
import { element, setAttributes } from "./support/dom.js";
import { messageOf, tr } from "./support/words.js";
import { CardPanel } from "./tutor/card.js";
import { keepingFocus } from "./tutor/focus.js";
import { makeGraph } from "./tutor/graph.js";

/** @param {HTMLElement} menu */
function makeHeader(menu) {
  const logo = element("img", { src: "/icon.svg", alt: "" });
  return element(
    "header",
    { class: "masthead" },
    element("h1", {}, logo, element("span", {}, "Rookery")),
    element("nav", { "aria-label": tr("Menu") }, menu),
  );
}

export class PlayScreen {
  #table;
  #board;
  #above = new PlayerBar();
  #below = new PlayerBar();
  #card = new CardPanel((name) =>
    this.#table.act(name).catch((error) => this.#table.refuse(messageOf(error))),
  );

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const aid = new Aid((action) => this.#actOnTheSpot(action));
    this.#board = new Board(
      this.#scene(),
      (intent) => this.#follow(intent),
      (controller) => aid.draw(controller),
    );
    const { bars, press } = makeMenu(table, this.#ownActions());
    // On a phone, the tutor's buttons may be far below the board that they are about.
    bars.tutor.onclick = () => this.#board.element.scrollIntoView({ block: "nearest" });

    // The panel is a column of sections, of which the moves take the room that is left.
    const panel = element(
      "div",
      { class: "panel" },
      makeStatus(table, press),
      makeGraph(table),
      this.#card.element,
      aid.element,
      makeMoves(table),
      bars.tutor,
      element("div", { class: "tools" }, bars.board, bars.play),
      element("div", { class: "entry" }, makeMoveEntry(table), bars.export),
    );
    const around = [bars.lesson, this.#above.element, this.#board.element, this.#below.element];
    this.header = makeHeader(bars.header);
    this.element = element("main", {}, element("div", { class: "stage" }, ...around), panel);
    table.listen(() => this.draw());
  }

  #ownActions() {
    const table = this.#table;
    return {
      flip: () => this.#flip(),
      first: () => table.goTo(0),
      back: () => table.step(-1),
      next: () => table.step(1),
      last: () => table.goTo(Infinity),
      open: () => showOpenPgn(table),
      pgn: () => showSavePgn(table.latest),
      help: () => showHelp(table.shown.view),
    };
  }

  #scene() {
    const { id, view, turn } = this.#table.shown;
    const flipped = preferences.flippedGame === id && !this.#table.teaching;
    const bottom = flipped ? otherSide(view.bottom) : view.bottom;
    return { view, turn, bottom, showMoves: settings()["ui.show_moves"] === "true" };
  }

  draw() {
    const { shown, latest, connection } = this.#table;
    const scene = this.#scene();
    this.#board.show(scene);
    this.element.style.setProperty("--shape", String(this.#board.shape));
    this.#above.draw(shown, otherSide(scene.bottom));
    this.#below.draw(shown, scene.bottom);
    const timed = latest.clock?.running ? latest : shown;
    this.#above.clock.draw(timed, otherSide(scene.bottom));
    this.#below.clock.draw(timed, scene.bottom);
    keepingFocus(this.#card.element, this.#board, () => {
      this.#card.draw(shown.view.card);
      return shown.view;
    });
    // On a phone, a lesson or a review is laid out to fill the screen from the top.
    const kind = shown.view.card?.kind;
    if ((kind === "lesson" || kind === "review") && kind !== this.element.dataset.card)
      scrollTo(0, 0);
    setAttributes(this.element, {
      "data-card": kind,
      "data-game": shown.id,
      "data-shown-ply": shown.view.ply,
      "data-can-move": shown.view.can_move,
      "data-result": latest.result,
      "data-connection": connection,
    });
  }

  #flip() {
    const { id } = this.#table.latest;
    prefer({ flippedGame: preferences.flippedGame === id ? "" : id });
    this.draw();
    const { view, bottom } = this.#scene();
    announce(tr("{1} is now at the bottom.", view.look[bottom].title));
  }

  /** @param {LegalMove} action */
  async #actOnTheSpot(action) {
    const { revision, view, turn } = this.#table.latest;
    const { piece, title } = view.squares[action.from];
    const face = faceOf(view, turn, piece ?? "");
    const text = tr("Spend your turn on the {1} on {2}?", face.title, title);
    const agreed = await confirmed(actionTitle(action), text, tr("Confirm"));
    if (agreed && this.#table.latest.revision === revision)
      this.#board.act((controller) => controller.play(action));
  }

  /** @param {Intent} intent */
  #follow(intent) {
    const table = this.#table;
    const { view, turn, spotAction } = this.#board.controller;
    switch (intent.kind) {
      case "move":
        return table.play(intent.move, intent.action);
      case "picked":
        announce(
          tr("Picked: {1}.", view.squares[intent.square].spoken),
          spotAction && tr("Press Tab for: {1}.", actionTitle(spotAction)),
        );
        return table.refuse("");
      case "released":
        return announce(tr("Put down."));
      case "empty":
        return table.refuse(
          tr(
            "There is no piece on {1}. Pick one of your pieces first.",
            view.squares[intent.square].title,
          ),
        );
      case "enemy":
        return table.refuse(
          tr(
            "The piece on {1} is {2}'s. Pick one of {3}'s first.",
            view.squares[intent.square].title,
            view.look[otherSide(turn)].title,
            view.look[turn].title,
          ),
        );
      case "unplayable":
        return table.refuseUnplayable();
    }
  }
}
