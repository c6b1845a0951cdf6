// A challenge that comes while a lesson, a review or an analysis has the card's place.
/** @import { Table } from "../state/table.js" */
import { announce } from "../support/announcer.js";
import { button, element, fill } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";

/** @param {Table} table */
export function challengeText({ shown: { view, seat, result } }) {
  const has = (/** @type {{name: string}[]} */ all) => all.some(({ name }) => name === "join");
  const playing = seat && result === "*";
  return has(view.menu) && !has(view.card?.buttons ?? []) && !playing ? view.news : "";
}

/** @param {Table} table */
export function makeChallenge(table) {
  const strip = element("aside", { id: "challenge", "aria-label": tr("Challenge"), hidden: true });
  let drawn = "";
  table.listen(() => {
    const text = challengeText(table);
    if (text === drawn) return;
    drawn = text;
    strip.hidden = !text;
    announce(text);
    fill(
      strip,
      icon("people"),
      element("p", {}, text),
      button({ class: "primary" }, () => table.attempt("join"), tr("Accept")),
      button({}, () => table.attempt("refuse"), tr("Decline")),
    );
  });
  return strip;
}
