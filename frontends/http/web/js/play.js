// The screen for playing: joins the table to the board and the side panel.
/** @import { Intent } from "./board/controller.js" */
/** @import { Table } from "./state/table.js" */
/** @import { Action, Launch } from "./types.js" */
import { Board } from "./board/board.js";
import { otherSide } from "./board/geometry.js";
import { kindOf } from "./board/pictures.js";
import { confirmed } from "./dialogs/dialog.js";
import { showNewGame } from "./dialogs/new-game.js";
import { showSavePgn } from "./dialogs/save-pgn.js";
import { Aid, actionTitle } from "./panel/aid.js";
import { makeMoves } from "./panel/moves.js";
import { PlayerBar } from "./panel/player.js";
import { makeStatus } from "./panel/status.js";
import { makeMoveEntry, makeTools } from "./panel/tools.js";
import { prefer, preferences } from "./state/preferences.js";
import { announce } from "./support/announcer.js";
import { element, setAttributes } from "./support/dom.js";
import { tr } from "./support/words.js";
import { Buttons } from "./tutor/buttons.js";
import { CardPanel } from "./tutor/card.js";
import { keepingFocus } from "./tutor/focus.js";
import { makeGraph } from "./tutor/graph.js";
import { makeLessonBar } from "./tutor/lesson-bar.js";

export class PlayScreen {
  #table;
  #launch;
  #board;
  #above = new PlayerBar();
  #below = new PlayerBar();
  #card = new CardPanel((name) => this.#table.press(name));
  #offers = new Buttons((name) => this.#askTutor(name));

  /**
   * @param {Table} table
   * @param {Launch} launch
   */
  constructor(table, launch) {
    this.#table = table;
    this.#launch = launch;
    const aid = new Aid((action) => this.#actOnTheSpot(action));
    this.#board = new Board(
      this.#scene(),
      (intent) => this.#follow(intent),
      (controller) => aid.draw(controller),
    );

    /** The panel is a column of sections, of which the moves take the room that is left. */
    this.panel = element(
      "div",
      { class: "panel" },
      makeStatus(table, () => showNewGame(table, launch)),
      makeGraph(table),
      this.#card.element,
      aid.element,
      makeMoves(table),
      this.#offers.element,
      makeTools(table, () => this.#flip()),
      makeMoveEntry(table, () => showSavePgn(table.latest)),
    );
    const stage = element(
      "div",
      { class: "stage" },
      makeLessonBar(table, launch),
      this.#above.element,
      this.#board.element,
      this.#below.element,
    );
    this.element = element("main", {}, stage, this.panel);
    table.listen(() => this.draw());
  }

  #scene() {
    const { id, view, turn } = this.#table.shown;
    const flipped = preferences.flippedGame === id && !this.#table.teaching;
    const bottom = flipped ? otherSide(view.bottom) : view.bottom;
    return {
      view,
      turn,
      bottom,
      showMoves: preferences.showMoves ?? this.#launch.settings.show_moves,
    };
  }

  draw() {
    const { shown, latest, connection } = this.#table;
    const scene = this.#scene();
    this.element.style.setProperty("--shape", String(scene.view.files / scene.view.ranks));
    this.#board.show(scene);
    this.#above.draw(shown, otherSide(scene.bottom));
    this.#below.draw(shown, scene.bottom);
    keepingFocus(this.#card.element, this.#board, () => {
      this.#card.draw(shown.view.card);
      this.#offers.draw(shown.view.offers);
      return shown.view;
    });
    // On a phone, a lesson or a review is laid out to fill the screen from the top.
    const kind = shown.view.card?.kind;
    if (kind && kind !== "advice" && kind !== this.element.dataset.card) scrollTo(0, 0);
    setAttributes(this.element, {
      "data-card": kind,
      "data-game": shown.id,
      "data-shown-ply": shown.view.ply,
      "data-can-move": shown.view.can_move,
      "data-result": latest.result,
      "data-connection": connection,
    });
  }

  /** @param {string} offer on a phone, it may be far below the board that it is about */
  #askTutor(offer) {
    this.#board.element.scrollIntoView({ block: "nearest" });
    return this.#table.press(offer);
  }

  #flip() {
    const { id } = this.#table.latest;
    prefer({ flippedGame: preferences.flippedGame === id ? "" : id });
    this.draw();
    announce(
      this.#scene().bottom === "white"
        ? tr("White is now at the bottom.")
        : tr("Black is now at the bottom."),
    );
  }

  /** @param {Action} action */
  async #actOnTheSpot(action) {
    const { revision, view } = this.#table.latest;
    const kind = kindOf(view, view.squares[action.from].piece ?? "");
    const text = tr("Spend your turn on the {1} on {2}?", kind.title, action.from);
    const agreed = await confirmed(actionTitle(action), text, tr("Confirm"));
    if (agreed && this.#table.latest.revision === revision)
      this.#board.act((controller) => controller.play(action));
  }

  /** @param {Intent} intent */
  #follow(intent) {
    const table = this.#table;
    switch (intent.kind) {
      case "move":
        return table.play(intent.move, intent.action);
      case "picked": {
        const { view, spotAction } = this.#board.controller;
        announce(
          tr("Picked: {1}.", view.squares[intent.square].spoken),
          spotAction && tr("Press Tab for: {1}.", actionTitle(spotAction)),
        );
        return table.refuse("");
      }
      case "released":
        return announce(tr("Put down."));
      case "empty":
        return table.refuse(
          tr("There is no piece on {1}. Pick one of your pieces first.", intent.square),
        );
      case "enemy":
        return table.refuse(
          table.shown.turn === "white"
            ? tr("The piece on {1} is Black's. Pick a white piece first.", intent.square)
            : tr("The piece on {1} is White's. Pick a black piece first.", intent.square),
        );
      case "unplayable":
        return table.refuseUnplayable();
    }
  }
}
