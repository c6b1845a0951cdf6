// Puzzles, with two of the test's own in a game that has no others.
import { checkAccessible, checkFits } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

const GAME = ["--variant", "chess960"];
const ROWS = [
  "near,3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1,d8c8 e2e8 c8e8 e1e8,900,,,,mateIn2",
  "far,rr4k1/8/8/8/8/8/5PPP/7K w - - 0 1,h1g1 a8a1,2900,,,,mateIn1",
];

suite("puzzles", (test) => {
  const setup = { options: [...TWO_PEOPLE, ...GAME], device: PHONE };
  test("they are solved on a phone, and survive a reload", setup, async ({ board, page, server }) => {
    server.runBeside(["puzzles", "--import", "-", ...GAME], ...ROWS);
    await (await board.openDialog("puzzles")).locator("[data-row=all] button").click();
    await eventually(() => new URL(page.url()).hash, "#puzzles/chess960/all/near");
    await board.tap("e2", "e8");
    await board.expectText("#feedback[data-tone=good]", /Black answers Rxe8/);
    await board.tap("e1", "e8");
    await board.expectText("#feedback", /forces mate in 2.*Your puzzle rating/);
    await checkFits(board);
    await checkAccessible(board);
    await board.button("Next puzzle").click();
    await page.locator(".board[data-bottom=black]").waitFor();
    await board.expectText("#card-title", "Puzzle 2");
    await board.reload();
    await board.ask("hint");
    await page.locator("#feedback").waitFor();
    await board.ask("hint");
    await board.expectMarked("pointed", "a8");
    await board.ask("solution");
    await board.ask("analyse");
    await page.locator("main[data-card=analysis]").waitFor();
    await board.expectPiece("a8", "black rook");
  });
});
