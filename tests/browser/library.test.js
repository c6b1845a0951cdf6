// Searching the saved games, and the explorer.
import { checkAccessible, checkFits } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { NO_ENGINE, PHONE, suite } from "./support/suite.js";

const GAMES = [["Ann", "Bo", "e4 e5", "1-0"], ["Cy", "Ann", "e4 c5", "0-1"], ["Cy", "Bo", "d4 d5", "1/2-1/2"]];

async function store(page, server) {
  for (const [white, black, moves, result] of GAMES) {
    const pgn = `[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n1. ${moves} ${result}`;
    await page.request.post(`${server.address}/v1/games`, { data: { pgn, profile: "default" } });
  }
}

const expectGames = (page, ...titles) =>
  eventually(async () => (await page.locator("dialog li strong").allTextContents()).sort(), titles);

suite("library", (test) => {
  test("the list narrows as a search is typed", { device: PHONE }, async ({ board, page, server }) => {
    await store(page, server);
    const dialog = await board.openDialog("games");
    await dialog.getByRole("searchbox").pressSequentially("ann");
    await expectGames(page, "Ann – Bo", "Cy – Ann");
    await dialog.getByLabel("Result").selectOption("0-1");
    await expectGames(page, "Cy – Ann");
    await checkFits(board, "a search");
    await checkAccessible(board, "a search");
    await dialog.getByRole("searchbox").pressSequentially("<b>%");
    await board.expectText("dialog .empty", /No saved game matches/);
    await dialog.getByRole("searchbox").fill("");
    await dialog.getByText("Cy – Ann").tap();
    await board.expectMoves("e4", "c5");
  });

  test("the explorer leads to a move, and to its games", { options: NO_ENGINE }, async ({ board, page, server }) => {
    await store(page, server);
    await board.analyse();
    await board.command("explorer");
    const moves = page.locator("#explorer .found button");
    await eventually(() => moves.allTextContents(), ["e4250%50%", "d41100%"]);
    await checkAccessible(board, "the explorer");
    await moves.last().click();
    await board.expectPiece("d4", "white pawn");
    await eventually(() => moves.locator("strong").allTextContents(), ["d5"]);
    await board.press("ArrowLeft");
    await moves.filter({ hasText: "e4" }).click();
    await board.expectPiece("e4", "white pawn");
    await board.command("games-here");
    await page.locator("dialog").getByText("Cy – Ann").click();
    await board.expectMoves("e4", "c5");
  });
});
