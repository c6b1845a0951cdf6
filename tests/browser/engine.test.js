// The engine's lines, and the files that a position and a game are saved as.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { checkAccessible, checkFits, checkInSight } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

const MATE_MISSED = `[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]\n\n1. Kf2 h6 *`;
const BEST = "#engine li:first-child";

async function studyTheStart(board) {
  await board.choosePgnFile(MATE_MISSED);
  await board.expectMoves("Kf2", "h6");
  await board.analyse();
  await board.command("first");
  await board.expectText(`${BEST} .eval`, "#1");
}

suite("engine", (test) => {
  test("a line of an earlier position is stepped through and added", {}, async ({ board, page }) => {
    await studyTheStart(board);
    await board.expectText(`${BEST} .idea`, /mate/);
    await page.locator("[data-arrow=a1a8]").waitFor();
    assert.equal(await page.getByRole("meter").getAttribute("aria-valuenow"), "100");
    await checkAccessible(board, "engine lines");

    await page.locator(`${BEST} .sequence button`).click();
    await board.expectPiece("a8", "white rook");
    await board.ask("close");
    await board.expectPiece("a1", "white rook");
    await board.button("Add this line to the moves", page.locator(BEST)).click();
    await board.expectText("#moves .variation", "1.Ra8#");

    await page.getByRole("switch").click();
    await page.getByRole("meter").waitFor({ state: "hidden" });
    await board.expectArrows();
  });

  test("a phone has the best line, and the others one tap away", { device: PHONE }, async ({ board, page }) => {
    await studyTheStart(board);
    await checkInSight(board, ".grid", "#gauge", `${BEST} .eval`, "#moves [data-ply='1']");
    const shown = () => page.locator("#engine li:visible").count();
    assert.equal(await shown(), 1);
    await board.button("Show all lines").tap();
    await eventually(shown, 3);
    await checkFits(board, "engine lines");
  });

  test("the position shown is saved as the board is turned", { options: TWO_PEOPLE }, async ({ board, page, server }) => {
    await board.play("e4", "e5");
    await board.press("f", "ArrowLeft");
    await board.expectPiece("e5", null);
    const [download] = await Promise.all([page.waitForEvent("download"), board.command("svg")]);
    assert.match(download.suggestedFilename(), /\.svg$/);
    const game = `${server.address}/v1/games/${new URL(page.url()).hash.slice(1)}`;
    const wanted = await page.request.get(`${game}/files/svg?ply=1&bottom=black`);
    assert.equal(await readFile(await download.path(), "utf8"), await wanted.text());
  });
});
