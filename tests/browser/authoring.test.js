// A teacher makes a lesson on a phone.
import assert from "node:assert/strict";
import { checkAccessible, checkFits } from "./support/checks.js";
import { PHONE, suite } from "./support/suite.js";

async function setUp(board, steps) {
  for (const [button, ...squares] of steps) {
    await board.page.locator(`[data-button=${button}]`).click();
    await board.click(...squares);
  }
}

suite("authoring", (test) => {
  test("pieces are set up, and become a lesson with a Korean address", { device: PHONE }, async ({ board, page }) => {
    const position = await board.openDialog("position");
    await position.getByText("Set up the pieces", { exact: true }).click();
    await position.locator("[type=submit]").click();
    await board.expectText("#card-title", "Set up a position");
    await setUp(board, [["clear"], ["king", "g6", "g8", "g8"], ["rook", "a1"]]);
    await checkFits(board, "the editor");
    await page.locator("[data-button=analyse]").click();
    await page.locator("[data-button=analyse]").waitFor({ state: "detached" });

    const form = await board.openDialog("make-lesson");
    await form.getByLabel("Title").fill("룩 메이트");
    await form.getByLabel("What the pupil reads").fill("Mate in one.");
    await checkAccessible(board, "the lesson form");
    await form.locator("[type=submit]").click();
    await board.expectText("#card-text", "Mate in one.");
    assert.match(decodeURIComponent(page.url()), /lesson\/룩-메이트$/);
    await board.reload();
    await board.expectText("#card-title", "룩 메이트");
    await board.click("a1", "a8");
    await board.expectText("#feedback", "That's right!");
  });
});
