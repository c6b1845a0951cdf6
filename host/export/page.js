// Steps an exported page's board through its moves. Every position is in the page already.
"use strict";

const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };
const START = "0";
let shown = START;

/** @param {string} node */
const moveOf = (node) => document.querySelector(`.move[data-node="${node}"]`);

/** A node's main move is the first in the text. @param {string} node */
const childOf = (node) => document.querySelector(`[data-parent="${node}"]`)?.dataset.node;

/** @param {string | undefined} node */
function show(node) {
  if (!document.getElementById(`n${node}`)) return;
  shown = node;
  for (const each of document.querySelectorAll(".shown")) each.classList.remove("shown");
  for (const each of document.querySelectorAll(`#n${node}, [data-node="${node}"]`))
    each.classList.add("shown");
}

/** @param {string} node */
function endOfLine(node) {
  while (document.getElementById(`n${childOf(node)}`)) node = childOf(node);
  return node;
}

/** @param {string} name */
function step(name) {
  if (name === "first") show(START);
  else if (name === "back") show(moveOf(shown)?.dataset.parent);
  else show(name === "next" ? childOf(shown) : endOfLine(shown));
  moveOf(shown)?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", ({ target }) => {
  const chosen = target.closest("[data-step], [data-node]")?.dataset;
  if (chosen?.step) step(chosen.step);
  else show(chosen?.node);
});
document.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(KEYS[event.key]);
});
document.querySelector("nav").hidden = false;
show(START);
