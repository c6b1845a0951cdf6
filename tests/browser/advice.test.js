// Hints, the coach and the review.
import assert from "node:assert/strict";
import { checkAccessible, checkFits, checkInSight } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { FOOLS_MATE, PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

const BACK_RANK = [...TWO_PEOPLE, "--fen", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"];
const AGAINST_EASY = ["--colour", "white", "--difficulty", "easy", "--seed", "1"];
const QUEEN_AT_RISK = ["--colour", "white", "--fen", "6k1/5ppp/4p3/8/8/8/5PPP/3Q2K1 w - - 0 1"];

async function review(board) {
  await board.play(...FOOLS_MATE);
  await board.command("review");
  await board.page.locator("#card[data-kind=review]:not([data-busy])").waitFor();
}

const shownPly = (page, ply) => page.locator(`main[data-shown-ply="${ply}"]`).waitFor();

suite("advice", (test) => {
  test("a hint comes in steps, and goes with the move", { options: BACK_RANK }, async ({ board, page }) => {
    await board.command("hint");
    await page.locator("[data-button=more]").waitFor();
    await board.expectArrows();
    await board.ask("more");
    await board.expectMarked("pointed", "a1");
    await board.ask("more");
    await board.expectArrows("a1a8");
    await board.expectText("#announcer", /a8/);
    await checkAccessible(board, "a hint");
    await board.drag("a1", "a8");
    await page.locator("#card").waitFor({ state: "hidden" });
    await board.expectArrows();
  });

  test("why the computer moved is told line by line", { options: AGAINST_EASY }, async ({ board, page }) => {
    await board.drag("e2", "e4");
    await shownPly(page, 2);
    await board.command("why");
    await board.expectText("#card-text", /\(played\)/);
    assert.match(await page.locator("#card-text").innerText(), /\nTerms/);
    await checkAccessible(board, "the computer's reasons");
  });

  test("the coach offers to take a blunder back", { options: QUEEN_AT_RISK }, async ({ board, page }) => {
    await board.openDialog("settings");
    await Promise.all([page.waitForResponse(/\/actions/), page.getByLabel("Coach").check()]);
    await board.closeDialog();
    await board.drag("d1", "d5");
    await page.locator("[data-button=take-back]").waitFor();
    await board.expectMoves("Qd5");
    await board.click("g2");
    await board.expectText("#refusal", /take your move back/);
    await board.ask("take-back");
    await board.expectPiece("d1", "white queen");
    await board.expectMoves();
  });

  test("a review marks the blunder, which is tried again", {}, async ({ board, page }) => {
    await review(board);
    await eventually(async () => (await board.moves())[2], "g4??");
    const graph = page.getByRole("slider");
    await graph.locator("[data-verdict=blunder]").last().click();
    await shownPly(page, 3);
    assert.match(await graph.getAttribute("aria-valuetext"), /2\. g4 · Blunder/);
    await board.press("Home");
    await shownPly(page, 0);
    await board.press("ArrowRight", "ArrowUp", "ArrowRight");
    await shownPly(page, 3);
    await checkInSight(board, "#card .words", "[data-button=retry]");
    await checkAccessible(board, "a review");

    await board.ask("retry");
    await board.expectPiece("g2", "white pawn");
    await board.drag("g2", "g4");
    await page.locator("#feedback[data-tone=bad]").waitFor();
    await board.expectPiece("g2", "white pawn");
    await board.drag("b1", "c3");
    await page.locator("#feedback[data-tone=good]").waitFor();
    await board.ask("back");
    await page.locator("#card[data-kind=review]").waitFor();
    await shownPly(page, 3);
    await board.ask("close");
    await board.expectMoves(...FOOLS_MATE);
  });

  const overtaken = { expectedErrors: /status of 409/ };
  test("a try that another program overtakes is no move of the game", overtaken, async ({ board, page, server }) => {
    await review(board);
    await page.getByRole("slider").locator("[data-verdict=blunder]").last().click();
    await shownPly(page, 3);
    await board.ask("retry");
    await board.expectPiece("g2", "white pawn");
    await page.route(/\/actions/, (route) => {
      server.runBeside(["--resume", new URL(page.url()).hash.slice(1)], "undo", "undo");
      return route.continue();
    });
    const [answer] = await Promise.all([page.waitForResponse(/\/actions/), board.drag("b1", "c3")]);
    assert.equal(answer.status(), 409);
    await board.expectMoves("f3", "e5");
  });

  test("a review fits a phone", { device: PHONE }, async ({ board }) => {
    await review(board);
    await checkFits(board, "a review");
  });
});
