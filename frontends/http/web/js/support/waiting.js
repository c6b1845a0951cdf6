// A sign that the server is slow to answer. It shows above any dialog.
import { element, setText } from "./dom.js";
import { tr } from "./words.js";

const PATIENCE_MS = 1500;

const sign = element("p", { id: "waiting", class: "warning", role: "status", popover: "manual" });
let overdue = 0;

function show() {
  if (overdue++ > 0) return;
  document.body.append(sign);
  sign.showPopover();
  setText(sign, tr("Waiting for Rookery to answer…"));
}

/** @type {<T>(answer: Promise<T>) => Promise<T>} */
export function waitFor(answer) {
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    show();
  }, PATIENCE_MS);
  return answer.finally(() => {
    clearTimeout(timer);
    if (late && --overdue === 0) sign.remove();
  });
}
