// White's winning chances after each move. It is also a slider that picks the move to look at.
/** @import { Table } from "../state/table.js" */
/** @import { Judgement } from "../types.js" */
import { element, fill, setAttributes, svgElement } from "../support/dom.js";
import { tr } from "../support/words.js";
import { accuracyOf } from "./accuracy.js";
import { dotsOf } from "./dots.js";

/**
 * @param {Table} table
 * @param {number} ply
 */
function describe({ latest, tree }, ply) {
  const { judgements, look } = latest.view;
  const [move, judgement] = [tree.mainLine[ply - 1], judgements[ply - 1]];
  if (!move) return tr("Start of the game");
  const name = `${move.number}${move.side === "white" ? "." : "…"} ${move.written}`;
  if (!judgement) return name;
  const percent = Math.round(100 * judgement.chances);
  const chances = tr("{1}'s chances: {2}%", look.white.title, percent);
  return [name, judgement.title, chances].filter(Boolean).join(" · ");
}

/**
 * One unit wide for each move, and one high.
 * @param {Judgement[]} judgements at least one
 * @param {number} plies
 */
function curveOf(judgements, plies) {
  const line = [judgements[0], ...judgements].map(({ chances }, ply) => `${ply},${1 - chances}`);
  return svgElement(
    "svg",
    { viewBox: `0 0 ${plies} 1`, preserveAspectRatio: "none" },
    svgElement("rect", { width: judgements.length, height: 1 }),
    svgElement("polygon", { points: `0,1 ${line.join(" ")} ${judgements.length},1` }),
    svgElement("path", { d: `M0 .5H${plies}` }),
  );
}

/**
 * @param {HTMLElement} slider
 * @param {Table} table
 */
function listenToInput(slider, table) {
  let dragged = -1;
  /** @param {PointerEvent} event */
  function follow(event) {
    const { left, width } = slider.getBoundingClientRect();
    const { mainLine } = table.tree;
    const share = Math.min(Math.max((event.clientX - left) / width, 0), 1);
    const ply = Math.round(share * mainLine.length);
    slider.title = describe(table, ply);
    if (!slider.hasPointerCapture(event.pointerId) || ply === dragged) return;
    dragged = ply;
    table.goToNode(mainLine[ply - 1]);
  }
  slider.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    slider.setPointerCapture(event.pointerId);
    dragged = -1;
    follow(event);
  });
  slider.addEventListener("pointermove", follow);

  // A slider's other keys step through the moves anywhere on the page.
  slider.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    table.step(event.key === "ArrowUp" ? 1 : -1);
  });
}

/** @param {Table} table */
export function makeGraph(table) {
  const slider = element("div", {
    id: "graph",
    role: "slider",
    tabindex: 0,
    "aria-label": tr("Winning chances, move by move"),
    "aria-valuemin": 0,
  });
  const scores = element("div", { id: "accuracy" });
  const section = element("div", { class: "graph" }, slider, scores);
  let drawn = "";
  listenToInput(slider, table);

  table.listen(() => {
    const { view } = table.latest;
    const { judgements } = view;
    const moves = table.tree.mainLine;
    const ply = table.tree.mainPlyOf(table.shown);
    section.hidden = judgements.length === 0 || table.teaching;
    if (section.hidden) return;
    setAttributes(slider, {
      "aria-valuemax": moves.length,
      "aria-valuenow": ply,
      "aria-valuetext": describe(table, ply),
    });
    slider.style.setProperty("--at", String(ply / moves.length));
    const content = JSON.stringify([judgements, moves.length]);
    if (content === drawn) return;
    drawn = content;
    fill(slider, curveOf(judgements, moves.length), ...dotsOf(judgements, moves.length));
    fill(scores, accuracyOf(view, moves, "white"), accuracyOf(view, moves, "black"));
  });
  return section;
}
