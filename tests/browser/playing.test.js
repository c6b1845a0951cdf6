import assert from "node:assert/strict";
import { checkAccessible, checkFits } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { FOOLS_MATE, PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

const TOKEN = "open-sesame-0123456789";

suite("playing", (test) => {
  test("the computer answers, and undo takes back the pair", { options: [], welcome: true }, async ({ board }) => {
    await board.dialog("welcome").locator("[data-answer='500']").click();
    await board.expectText(".player[data-side=black] .name", /500/);
    await board.drag("e2", "e4");
    await eventually(async () => (await board.moves()).length, 2);
    await board.button("Undo").click();
    await board.expectMoves();
    await board.expectPiece("e2", "white pawn");
  });

  test("the welcome outlasts a reload, and its answer does", { options: [], welcome: true }, async ({ board, page }) => {
    await board.dialog("welcome").waitFor();
    await page.reload();
    await board.dialog("welcome").locator("[data-answer='900']").click();
    await board.expectText(".player[data-side=black] .name", /900/);
    await page.goto(new URL("/", page.url()).href);
    await board.expectText(".player[data-side=black] .name", /900/);
    assert.equal(await board.dialog("welcome").count(), 0);
  });

  test("a rated ending is said, and Progress draws it", { options: ["--difficulty", "1000"], device: PHONE }, async ({ board, server }) => {
    await board.play("e4");
    await eventually(async () => (await board.moves()).length, 2);
    server.runBeside(["--difficulty", "1000"], "resign");
    await board.expectText("#rating", /falls from 1000 to 825/);
    const dialog = await board.openDialog("progress");
    assert.equal(await dialog.locator("polyline").getAttribute("points"), "0,-1000 1,-825");
    await checkFits(board, "progress");
    await checkAccessible(board, "progress");
  });

  test("stepping through the moves changes nothing, and undo does", {}, async ({ board, page }) => {
    await board.play("e4", "e5", "Nf3");
    await board.button("Previous move").click();
    await board.expectPiece("g1", "white knight");
    await board.press("Home");
    await board.expectPiece("e2", "white pawn");
    await board.click("d2");
    await board.expectText("#refusal", /earlier position/);
    await board.press("ArrowRight");
    await board.expectMarked("last_to", "e4");
    await page.locator("#moves").getByText("e5").click();
    await board.expectText("#moves [aria-current]", "e5");
    await board.button("Last move").click();
    await board.expectMarked("last_to", "f3");
    await board.expectMoves("e4", "e5", "Nf3");

    await board.button("Undo").click();
    await board.expectMoves("e4", "e5");
  });

  test("a move that cannot be saved is not made", { expectedErrors: /503/ }, async ({ board, server }) => {
    await board.play("e4");
    server.limitFileSize(0);
    await board.drag("e7", "e5");
    await board.expectText("#refusal", /no room left/);
    await board.expectPiece("e7", "black pawn");
    await board.expectMoves("e4");
    server.limitFileSize("unlimited");
    await board.drag("e7", "e5");
    await board.expectMoves("e4", "e5");
    await board.expectText("#refusal", "");
  });

  test("a mate ends the game and enters the record", {}, async ({ board }) => {
    await board.play(...FOOLS_MATE);
    await board.expectMarked("check", "e1");
    await board.expectText("#status", /checkmate/i);
    await board.expectText("#result", "0-1");
    const record = await board.openDialog("record");
    await eventually(() => record.locator("td").allTextContents(), ["Two players", "For White", "0", "1", "0"]);
  });

  test("a reload keeps the game and the flipped board", {}, async ({ board }) => {
    await board.play("e4");
    await board.button("Flip board").click();
    await board.reload();
    await board.expectMoves("e4");
    const [a1, h8] = [await board.centreOf("a1"), await board.centreOf("h8")];
    assert.ok(a1.x > h8.x && a1.y < h8.y);
    await board.drag("c7", "c5");
    await board.expectMoves("e4", "c5");
  });

  test("the board finds a restarted server", { expectedErrors: /net::ERR_/ }, async ({ board, page, server }) => {
    await board.play("e4");
    await server.stop();
    await board.expectText("#warning", /connection is lost/);
    await server.start();
    await board.expectText("#warning", "");

    // A move made elsewhere can reach the page only through its event stream.
    const game = new URL(page.url()).hash.slice(1);
    await page.request.post(`${server.address}/v1/games/${game}/moves`, { data: { move: "e5" } });
    await board.expectMoves("e4", "e5");
    await board.play("Nf3");
  });

  test("what another program does appears", { expectedErrors: /status of 404/ }, async ({ board, page, server }) => {
    await board.play("e4");
    const game = new URL(page.url()).hash.slice(1);
    server.runBeside(["--resume", game], "c5");
    await board.expectMoves("e4", "c5");
    server.runBeside(["--resume", game], "undo");
    await board.expectPiece("c7", "black pawn");
    server.runBeside(["games", "--delete", game]);
    await board.expectText("#warning", /no longer stored/);
  });

  const replaced = { expectedErrors: /net::ERR_/ };
  test("an earlier position goes when its moves are replaced unseen", replaced, async ({ board, page, server }) => {
    await board.play("e4", "e5");
    await board.button("Previous move").click();
    await board.expectPiece("e7", "black pawn");
    await server.stop();
    server.runBeside(["--resume", new URL(page.url()).hash.slice(1)], "undo", "undo", "d4", "d5");
    await server.start();
    await board.expectMoves("d4", "d5");
    await board.expectPiece("e2", "white pawn");
  });

  const guarded = { options: [...TWO_PEOPLE, "--set", `http.token=${TOKEN}`], login: true };
  test("the token is asked for once", { ...guarded, expectedErrors: /status of 401/ }, async ({ board, page }) => {
    await page.getByLabel("Token").fill("wrong");
    await board.press("Enter");
    await board.expectText("dialog [role=alert]", /token/);
    await page.getByLabel("Token").fill(TOKEN);
    await board.press("Enter");
    await board.ready();
    await board.reload();
    await board.play("e4");
    const readable = await page.evaluate(() => [document.cookie, JSON.stringify(localStorage), location.href]);
    assert.equal(readable[0], "");
    assert.ok(!readable.join().includes(TOKEN));
  });

  // The names of openings are English, so there are none here.
  const unnamed = [...TWO_PEOPLE, "--set", "files.openings=/dev/null"];
  const korean = { options: unnamed, device: { locale: "ko-KR" }, expectedErrors: /status of 422/ };
  test("a Korean browser gets Korean, until English is chosen", korean, async ({ board, page }) => {
    assert.equal(await page.locator("html").getAttribute("lang"), "ko");
    await board.expectText("#game-title", "체스");
    await board.drag("f1", "c4");
    await board.expectText("#refusal", /[가-힣]/);
    await board.play("e4");
    for (const name of ["new", "games", "open", "record", "help", "pgn"]) {
      await board.openDialog(name);
      assert.doesNotMatch(await page.locator("body").innerText(), /[a-z]{3,} [a-z]{3,}/, name);
      await board.closeDialog();
    }

    const settings = await board.openDialog("settings");
    await settings.getByText("English").click();
    await Promise.all([page.waitForEvent("load"), settings.locator("[type=submit]").click()]);
    await board.expectText("#game-title", "Chess");
    await board.expectMoves("e4");
  });
});
