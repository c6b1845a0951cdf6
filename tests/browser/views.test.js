// Every view and dialog passes axe in light and dark, and fits a narrow phone.
import { checkAccessible, checkFits, checkInSight } from "./support/checks.js";
import { FOOLS_MATE, FROZEN, PHONE, PROMOTION, suite } from "./support/suite.js";

const DIALOGS = ["new", "lessons", "games", "open", "record", "progress", "help", "settings", "pgn"];
const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff".repeat(3);
const GAMES = `[White "${LONG_NAME}"]\n\n1. e4 {${LONG_NAME}} e5 *\n\n[White "Ann"]\n\n1. e5 *\n`;

async function tour(board, check) {
  await board.dialog("welcome").waitFor();
  await check(board, "welcome");
  await board.closeDialog();
  await board.newGame("Two players");
  await board.play(...FOOLS_MATE);
  await board.click("e1");
  await check(board, "a finished game, with a refusal");
  for (const name of DIALOGS) {
    await board.openDialog(name);
    await check(board, name);
    await board.closeDialog();
  }
  await board.choosePgnFile(GAMES);
  const first = board.dialog("pgn-games").locator("[data-row='1'] button");
  await first.waitFor();
  await check(board, "the games in a file");
  await first.click();
  await board.expectMoves("e4", "e5");
  await check(board, "an imported game");
}

suite("views", (test) => {
  test("are accessible", { options: [], welcome: true }, ({ board }) => tour(board, checkAccessible));
  test("fit a phone", { options: [], welcome: true, device: PHONE }, ({ board }) => tour(board, checkFits));

  const onPhone = (title, setup, reach) => test(title, { ...setup, device: PHONE }, (given) =>
    reach(given, async (view) => {
      await checkFits(given.board, view);
      await checkAccessible(given.board, view);
    }));

  onPhone("the promotion choice", { options: PROMOTION }, async ({ board }, check) => {
    await board.tap("a7", "a8");
    await board.button("Queen").waitFor();
    await check("promotion");
  });

  onPhone("Ultima's aids", { options: FROZEN }, async ({ board, page }, check) => {
    await board.tap("a1");
    await checkInSight(board, ".board", "#aid strong");
    await board.tap("d4");
    await checkInSight(board, ".board", "[data-command=spot]");
    await check("a frozen piece in hand");
    await page.locator("[data-command=spot]").tap();
    await board.dialog("confirm").waitFor();
    await check("confirm");
    await board.closeDialog();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await board.command("hint");
    await page.locator("[data-button=more]").waitFor();
    await checkInSight(board, ".board", "#card");
  });

  const guarded = { options: ["--set", "http.token=open-sesame-0123456789"], login: true, expectedErrors: /status of 401/ };
  onPhone("the token form", guarded, async ({ board }, check) => {
    await board.dialog("login").waitFor();
    await check("login");
  });
});
