// What every view must pass: axe in light and dark, and the width of a narrow phone.
import assert from "node:assert/strict";
import axe from "axe-core";
import { PHONE } from "./suite.js";

async function violations(page, colorScheme) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  // Only colours differ between the two themes.
  const runOnly = colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
  return page.evaluate(async (options) => (await window.axe.run(options)).violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`)),
  { runOnly, preload: false, resultTypes: ["violations"] });
}

export async function checkAccessible(board, view) {
  for (const colorScheme of ["light", "dark"]) {
    await board.page.emulateMedia({ colorScheme });
    await board.settle();
    assert.deepEqual({ view, colorScheme, found: await violations(board.page, colorScheme) },
      { view, colorScheme, found: [] });
  }
}

/** Each part is wholly on the screen, with none of it to scroll to. */
export async function checkInSight(board, ...parts) {
  for (const part of parts) {
    const inSight = await board.page.locator(part).evaluate((box) => {
      const { top, bottom, height } = box.getBoundingClientRect();
      return height > 0 && top >= 0 && bottom <= innerHeight && box.scrollHeight <= box.clientHeight + 1;
    });
    assert.ok(inSight, `${part} is not in sight`);
  }
}

export async function checkFits(board, view) {
  await board.settle();
  const tooWide = await board.page.locator("html, .board, #moves, dialog, dialog .body").evaluateAll(
    (boxes, width) => boxes.filter((box) => {
      const { left, right } = box.getBoundingClientRect();
      return left < 0 || right > width || box.scrollWidth > Math.min(width, box.clientWidth + 1);
    }).map((box) => `${box.localName}.${box.className}`),
    PHONE.viewport.width);
  assert.deepEqual({ view, tooWide }, { view, tooWide: [] });
}
