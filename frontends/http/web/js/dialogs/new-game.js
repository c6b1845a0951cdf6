// Choosing a new game.
/** @import { Table } from "../state/table.js" */
/** @import { Launch } from "../types.js" */
import * as api from "../state/api.js";
import { prefer } from "../state/preferences.js";
import { usualChoices } from "../state/starting.js";
import { element } from "../support/dom.js";
import { messageOf, tr } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { ChoiceField, labelled } from "./fields.js";

const opponents = () => [
  { name: "computer", title: tr("Computer") },
  { name: "human", title: tr("Two players") },
];

/** @param {boolean} computer */
function colours(computer) {
  const toss = { name: "random", title: tr("Coin toss") };
  if (!computer) return [{ name: "white", title: tr("We decide") }, toss];
  return [{ name: "white", title: tr("White") }, { name: "black", title: tr("Black") }, toss];
}

class NewGameForm {
  dialog = new Dialog("new", tr("New game"));
  variant = new ChoiceField("variant", tr("Game"), () =>
    this.offerScripts().catch((error) => this.dialog.complain(error)),
  );
  opponent = new ChoiceField("opponent", tr("Opponent"), () => this.followOpponent());
  colour = new ChoiceField("colour", tr("Colour"));
  difficulty = new ChoiceField("difficulty", tr("Difficulty"));
  personality = new ChoiceField("personality", tr("Personality"));
  fen = element("input", {
    name: "fen",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });

  /** @param {Launch} launch */
  constructor(launch) {
    this.usual = usualChoices(launch);
    this.settings = launch.settings;
  }

  async load() {
    this.variant.offer(await api.variants(), this.usual.variant, this.settings.variant);
    this.opponent.offer(opponents(), this.usual.opponent);
    this.followOpponent();
    await this.offerScripts();
  }

  followOpponent() {
    const computer = this.opponent.value === "computer";
    this.colour.offer(colours(computer), this.colour.value, this.usual.colour);
    this.difficulty.element.hidden = this.personality.element.hidden = !computer;
  }

  /** Not every level and personality plays every game. */
  async offerScripts() {
    const variant = this.variant.value;
    const [levels, personalities] = await Promise.all([
      api.levels(variant),
      api.personalities(variant),
    ]);
    if (variant !== this.variant.value) return;
    const { difficulty, personality, usual, settings } = this;
    difficulty.offer(levels, difficulty.value, usual.difficulty, settings.difficulty);
    personality.offer(personalities, personality.value, usual.personality, settings.personality);
  }

  /** @param {Table} table */
  async start(table) {
    const choices = {
      variant: this.variant.value,
      opponent: this.opponent.value,
      colour: this.colour.value,
      difficulty: this.difficulty.value,
      personality: this.personality.value,
    };
    table.seat(await api.newGame({ ...choices, fen: this.fen.value.trim() || undefined }));
    prefer({ newGame: choices });
    this.dialog.close();
  }

  /** @param {Table} table */
  show(table) {
    const fields = [this.variant, this.opponent, this.colour, this.difficulty, this.personality];
    const position = element(
      "details",
      {},
      element("summary", {}, tr("Start from a position")),
      labelled("FEN", this.fen),
    );
    const start = this.dialog.submitButton(tr("Start"), () => this.start(table));
    start.autofocus = true;
    this.dialog.show(
      [...fields.map((field) => field.element), position],
      [this.dialog.cancelButton(), start],
    );
  }
}

/**
 * @param {Table} table
 * @param {Launch} launch
 */
export async function showNewGame(table, launch) {
  const form = new NewGameForm(launch);
  try {
    await form.load();
    if (!document.querySelector("dialog[open]")) form.show(table);
  } catch (error) {
    table.refuse(messageOf(error));
  }
}
