// White's winning chances after each move. It is also a slider that picks the move to look at.
/** @import { Table } from "../state/table.js" */
/** @import { Judgement, View } from "../types.js" */
import { element, fill, setAttributes, svgElement } from "../support/dom.js";
import { tr } from "../support/words.js";

/**
 * @param {View} view
 * @param {number} ply
 */
function describe({ moves, judgements, look }, ply) {
  const [move, judgement] = [moves[ply - 1], judgements[ply - 1]];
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
 * @param {Judgement[]} judgements
 * @param {number} plies
 */
function mistakesOf(judgements, plies) {
  return judgements.map(({ sign, verdict, chances }, index) => {
    if (!sign) return null;
    const mark = element("span", { class: "fault", "data-verdict": verdict }, sign);
    mark.style.setProperty("--x", String((index + 1) / plies));
    mark.style.setProperty("--y", String(chances));
    return mark;
  });
}

/**
 * @param {HTMLElement} slider
 * @param {Table} table
 */
function listenToInput(slider, table) {
  /** @param {PointerEvent} event */
  function follow(event) {
    const { left, width } = slider.getBoundingClientRect();
    const { view } = table.latest;
    const share = Math.min(Math.max((event.clientX - left) / width, 0), 1);
    const ply = Math.round(share * view.moves.length);
    slider.title = describe(view, ply);
    if (slider.hasPointerCapture(event.pointerId) && ply !== table.wantedPly) table.goTo(ply);
  }
  slider.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    slider.setPointerCapture(event.pointerId);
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
  const section = element("div", { class: "graph" }, slider);
  let drawn = "";
  listenToInput(slider, table);

  table.listen(() => {
    const { view } = table.latest;
    const { ply } = table.shown.view;
    const { judgements, moves } = view;
    section.hidden = judgements.length === 0 || table.teaching;
    if (section.hidden) return;
    setAttributes(slider, {
      "aria-valuemax": moves.length,
      "aria-valuenow": ply,
      "aria-valuetext": describe(view, ply),
    });
    slider.style.setProperty("--at", String(ply / moves.length));
    const content = JSON.stringify([judgements, moves.length]);
    if (content === drawn) return;
    drawn = content;
    fill(slider, curveOf(judgements, moves.length), ...mistakesOf(judgements, moves.length));
  });
  return section;
}
