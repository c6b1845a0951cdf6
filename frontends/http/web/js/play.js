// The screen for playing and studying: joins the table to the board, the menu and the side panel.
/** @import { Intent } from "./board/controller.js" */
/** @import { Table } from "./state/table.js" */
/** @import { Action, LegalMove, Shape } from "./types.js" */
import { Board } from "./board/board.js";
import { otherSide } from "./board/geometry.js";
import { faceOf } from "./board/pictures.js";
import { confirmed } from "./dialogs/dialog.js";
import { showHelp } from "./dialogs/help.js";
import { showOpenPgn } from "./dialogs/open-pgn.js";
import { showSavePgn } from "./dialogs/save-pgn.js";
import { makeMenu } from "./menu/menu.js";
import { Aid, actionTitle } from "./panel/aid.js";
import { makeChallenge } from "./panel/challenge.js";
import { Columns } from "./panel/columns.js";
import { makeMoveEntry } from "./panel/entry.js";
import { makeMasthead } from "./panel/masthead.js";
import { MoveList } from "./panel/moves.js";
import { PlayerBar } from "./panel/player.js";
import { signsOf } from "./panel/signs.js";
import { makeStatus } from "./panel/status.js";
import { signOut } from "./state/identity.js";
import { prefer, preferences, settings } from "./state/preferences.js";
import { EnginePanel } from "./study/engine.js";
import { makeExplorer } from "./study/explorer.js";
import { drawGauge, makeGauge } from "./study/gauge.js";
import { showMoveMenu } from "./study/move-menu.js";
import { makePalette } from "./study/palette.js";
import { announce } from "./support/announcer.js";
import { element, setAttributes } from "./support/dom.js";
import { tr } from "./support/words.js";
import { CardPanel } from "./tutor/card.js";
import { keepingFocus } from "./tutor/focus.js";
import { makeGraph } from "./tutor/graph.js";

/** @param {Shape} shape as the action "shape" takes it: "Ge2e4" */
const spell = ({ from, to, colour }) => colour[0].toUpperCase() + from + (to === from ? "" : to);

async function confirmSignOut() {
  const text = tr("This device forgets your link. Your games and progress stay.");
  if (await confirmed(tr("Sign out"), text, tr("Sign out"))) signOut();
}

export class PlayScreen {
  #table;
  #board;
  #above = new PlayerBar();
  #below = new PlayerBar();
  #card = new CardPanel((name) => this.#table.attempt(name));
  #gauge = makeGauge();
  #palette;
  #engine;
  #columns;
  #tools;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const aid = new Aid((action) => this.#actOnTheSpot(action));
    this.#board = new Board(
      this.#scene(),
      (intent) => this.#follow(intent),
      (controller) => {
        aid.draw(controller);
        // The answer to a wrong try gives way to the next try.
        const goneOn = controller.picked !== null || table.refusal !== "";
        setAttributes(this.#card.element, { "data-gone-on": goneOn });
      },
    );
    const { bars, press } = makeMenu(table, this.#ownActions());
    // On a phone, the tutor's buttons may be far below the board that they are about.
    bars.tutor.onclick = () => this.#board.element.scrollIntoView({ block: "nearest" });

    this.#board.element.append(this.#gauge);
    this.#palette = makePalette(this.#board.pen);
    this.#engine = new EnginePanel(bars.engine, (name, subject) => table.attempt(name, subject));
    this.#tools = element("div", { class: "tools" }, bars.study, bars.board, bars.play);
    this.#columns = this.#makeColumns(bars, press, aid);

    this.#card.element.prepend(bars.lesson);
    const around = [this.#above.element, this.#board.element, this.#below.element];
    const stage = element("div", { class: "stage" }, ...around);
    this.header = makeMasthead(table, press, bars.header);
    this.challenge = makeChallenge(table);
    this.element = element("main", {}, this.#columns.side, stage, this.#columns.panel);
    table.listen(() => this.draw());
  }

  /**
   * @param {Record<string, HTMLElement>} bars
   * @param {(action: Action) => unknown} press
   * @param {Aid} aid
   */
  #makeColumns(bars, press, aid) {
    const table = this.#table;
    const about = [makeStatus(table, press, bars.analysis), makeGraph(table), this.#card.element];
    const moves = new MoveList(table, (point) => showMoveMenu(table, press, point));
    const explorer = makeExplorer(table, bars.explorer);
    const entry = element("div", { class: "entry" }, makeMoveEntry(table), bars.export);
    const middle = [aid.element, this.#engine.element, moves.element, explorer];
    const controls = [bars.tutor, this.#palette, this.#tools, entry];
    const movable = [...about, this.#engine.element, explorer];
    return new Columns([...about, ...middle, ...controls], movable);
  }

  #ownActions() {
    const table = this.#table;
    return {
      flip: () => this.#flip(),
      pen: () => this.#switchPen(),
      first: () => table.goTo(0),
      back: () => table.step(-1),
      next: () => table.step(1),
      last: () => table.goTo(Infinity),
      open: () => showOpenPgn(table),
      pgn: () => showSavePgn(table.latest),
      help: () => showHelp(table.shown.view),
      class: () => location.assign("/class.html"),
      "sign-out": confirmSignOut,
    };
  }

  #scene() {
    const { shown, latest, bottom, tree } = this.#table;
    const { view, turn } = shown;
    const move = view.moves[view.ply - 1];
    const onMainLine = tree.mainPlyOf(shown) === view.ply;
    const judgement = onMainLine ? latest.view.judgements[view.ply - 1] : undefined;
    // A move that awaits its answer is shown with the ply before it.
    const settled = shown === latest || view.ply !== latest.view.ply;
    const stamp = move && settled && !this.#table.teaching ? signsOf(move, judgement) : undefined;
    return { view, turn, bottom, stamp, showMoves: settings()["ui.show_moves"] === "true" };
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
    this.#drawStudy();
    // On a phone, these are laid out to fill the screen from the top.
    const { analysing } = this.#table;
    const kind = analysing ? "analysis" : shown.view.card?.kind;
    const studying = analysing || kind === "review";
    if ((studying || kind === "lesson") && kind !== this.element.dataset.card) scrollTo(0, 0);
    this.#columns.draw(studying);
    setAttributes(this.element, {
      "data-card": kind,
      "data-studying": studying,
      "data-game": shown.id,
      "data-shown-ply": shown.view.ply,
      "data-can-move": shown.view.can_move,
      "data-result": latest.result,
      "data-connection": connection,
    });
  }

  #drawStudy() {
    const { view } = this.#table.shown;
    const { held } = this.#board.pen;
    this.#engine.draw(
      view.engine,
      view.menu.find(({ name }) => name === "engine"),
    );
    drawGauge(this.#gauge, view);
    this.#palette.hidden = !held;
    for (const [name, pressed] of Object.entries({ pen: held, explorer: view.explorer !== null }))
      this.#tools.querySelector(`[name=${name}]`)?.setAttribute("aria-pressed", String(pressed));
  }

  #switchPen() {
    const { pen, controller } = this.#board;
    pen.held = !pen.held;
    pen.end(null);
    controller.putDown();
    this.draw();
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
      case "shape":
        return table.attempt("shape", spell(intent.shape));
      case "picked":
        announce(
          tr("Picked: {1}.", view.squares[intent.square].spoken),
          view.squares[intent.square].note,
          spotAction && tr("Press Tab for: {1}.", actionTitle(spotAction)),
        );
        return table.refuse("");
      case "asked": {
        const { piece, spoken, note } = view.squares[intent.square];
        announce(spoken, note, view.pieces.find(({ name }) => name === piece)?.help);
        return table.refuse("");
      }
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
