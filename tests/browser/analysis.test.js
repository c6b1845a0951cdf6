// The tree of moves, its notes, and what is drawn on the board.
import assert from "node:assert/strict";
import { checkAccessible, checkFits, checkInSight } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { NO_ENGINE, PHONE, WIDE, suite } from "./support/suite.js";

const HTML = "<b id=planted>sharp</b>";
const ANNOTATED = `[White "Ann"]\n[Black "Bo"]\n[Result "1-0"]\n
{A short game.} 1. e4 e5 $6 {Solid. [%cal Rg1f3][%csl Ye5]}
(1... c5 2. Nf3 (2. c3 d5 (2... Nf6 3. e5) 3. exd5) 2... d6 $1 {The usual way.}) (1... e6) 2. Nf3 1-0`;

const rows = (page) => page.locator("#moves li").evaluateAll((all) =>
  all.map((row) => [...row.childNodes].map((part) => part.textContent).join(" ")));
const move = (page, text) => page.locator("#moves button").filter({ hasText: text });

function expectShapes(page, ...shapes) {
  const read = (all) => all.map(({ dataset }) => `${dataset.colour} ${dataset.shape}`).sort();
  return eventually(() => page.locator("[data-shape]").evaluateAll(read), shapes);
}

suite("analysis", (test) => {
  const options = NO_ENGINE;

  test("an imported game shows its whole tree", { options, device: WIDE }, async ({ board, page }) => {
    await board.choosePgnFile(ANNOTATED);
    await eventually(() => rows(page), [
      "A short game.", "1 e4 e5?!", "Solid.",
      "1...c5 2.Nf3", "2.c3 d5 ( 2...Nf6 3.e5 ) 3.exd5", "2...d6! The usual way.", "1...e6",
      "2 Nf3",
    ]);
    await move(page, "e5?!").click();
    await expectShapes(page, "red g1f3", "yellow e5e5");
    await board.expectText(".stamp", "?!");

    await move(page, "Nf6").click();
    await board.expectPiece("f6", "black knight");
    await board.press("ArrowUp");
    await board.expectText("#moves [aria-current]", "d5");
    await board.press("ArrowLeft", "ArrowLeft", "ArrowDown");
    await board.expectText("#moves [aria-current]", "1...e6");
    await board.expectText("#announcer", /e7 to e6/);
    await board.reload();
    await board.expectText("#moves [aria-current]", "1...e6");
    await checkAccessible(board, "an analysis");

    await board.command("game");
    await board.expectText("#moves [aria-current]", "e4");
    await board.press("End");
    await board.expectPiece("f3", "white knight");
    await board.expectText("#result", "1-0");
  });

  test("variations are made, promoted, deleted and brought back", { options }, async ({ board, page }) => {
    await board.play("e4", "e5");
    await board.analyse();
    await board.press("ArrowLeft");
    await board.expectPiece("e5", null);
    await board.drag("c7", "c5");
    await board.expectText("#moves [aria-current]", "1...c5");
    await board.press("ArrowLeft");
    await board.expectPiece("c5", null);
    await board.drag("e7", "e6");
    await eventually(() => rows(page), ["1 e4 e5", "1...c5", "1...e6"]);
    await board.command("promote");
    await eventually(() => rows(page), ["1 e4 e5", "1...e6", "1...c5"]);

    await move(page, "c5").click({ button: "right" });
    await board.dialog("move").waitFor();
    await checkAccessible(board, "a move's menu");
    await board.button("Delete from here", board.dialog("move")).click();
    await eventually(() => rows(page), ["1 e4 e5", "1...e6"]);
    await board.press("Control+z");
    await eventually(() => rows(page), ["1 e4 e5", "1...e6", "1...c5"]);
    await board.command("game");
    await eventually(() => rows(page), ["1 e4 e5"]);
  });

  test("comments and signs are written, and stay text", { options }, async ({ board, page }) => {
    await board.play("e4");
    await board.analyse();
    await board.press("c");
    await board.dialog("comment").waitFor();
    await page.keyboard.type(HTML);
    await page.mouse.click(2, 2);
    await page.getByRole("textbox", { name: "Comment" }).press("Enter");
    await board.expectText("#moves .comment", HTML);
    assert.equal(await page.locator("#planted").count(), 0);
    await move(page, "e4").click({ button: "right" });
    await board.button("!?", board.dialog("move")).click();
    await board.expectMoves("e4!?");
  });

  test("the right button and the keyboard draw", { options }, async ({ board, page }) => {
    await board.play("e4");
    await board.analyse();
    await board.draw("g8", "f6");
    await page.keyboard.down("Shift");
    await board.draw("e4", "e4");
    await page.keyboard.up("Shift");
    await expectShapes(page, "green g8f6", "red e4e4");
    await board.press("ArrowLeft");
    await expectShapes(page);
    await board.press("ArrowRight");
    await board.draw("g8", "f6");
    await expectShapes(page, "red e4e4");

    await board.press("d");
    await board.square("d7").focus();
    await board.press("Enter", "ArrowDown", "ArrowDown", "Enter");
    await expectShapes(page, "green d7d5", "red e4e4");
    await board.expectMoves("e4");
  });

  test("a phone shows the comment with the board, and a finger draws", { options, device: PHONE }, async ({ board, page }) => {
    await board.choosePgnFile(ANNOTATED);
    await move(page, "d6").tap();
    await board.expectPiece("d6", "black pawn");
    await board.command("pen");
    await page.getByLabel("Blue").tap();
    await board.dragByTouch("d2", "d4");
    await board.tap("c5");
    await expectShapes(page, "blue c5c5", "blue d2d4");
    await checkFits(board, "drawing");
    await checkAccessible(board, "drawing");
    await board.command("pen");
    await checkInSight(board, ".board", "[data-command=next]", "#moves .said");
    await board.tap("d2", "d4");
    await board.expectText("#moves [aria-current]", "3.d4");
  });
});
