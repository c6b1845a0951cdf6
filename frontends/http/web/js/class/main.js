// Starts the class page.
import { startPage } from "../start.js";
import { element, fill } from "../support/dom.js";
import { tr } from "../support/words.js";
import { ClassPage } from "./page.js";

const PAUSE_MS = 1000;

/** The lessons cost the server more than the games do, and change less often. */
const PAUSES_FOR_LESSONS = 4;

/** @param {ClassPage} page */
async function follow(page) {
  for (let turn = 1; ; turn++) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (!document.hidden) await page.keepUp(turn % PAUSES_FOR_LESSONS !== 0);
  }
}

/** @param {KeyboardEvent} event Among names, Enter begins the next one and sends no form. */
function allowLines(event) {
  const inNames = event.target instanceof Element && event.target.matches("textarea[name=names]");
  if (inNames && event.key === "Enter") event.stopPropagation();
}

startPage(async () => {
  document.title = `${tr("Class")} · Rookery`;
  const page = new ClassPage();
  await page.refresh();
  const header = element(
    "header",
    { class: "masthead" },
    element("h1", {}, element("img", { src: "/icon.svg", alt: "" }), tr("Class")),
    element("a", { href: "/" }, tr("Back to the board")),
  );
  fill(document.body, header, page.element);
  document.addEventListener("keydown", allowLines, { capture: true });
  follow(page);
});
