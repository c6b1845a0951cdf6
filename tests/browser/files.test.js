import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { eventually } from "./support/patience.js";
import { suite } from "./support/suite.js";

const NAME = "<img id=planted src=x onerror=alert(1)>";
const COMMENT = "<b id=planted>bold</b> &amp; <script>alert(1)</script>";
const TWO_GAMES = `[White "Ann"]\n\n1. d4 *\n\n[White "${NAME}"]\n\n1. e4 {${COMMENT}} e5 *\n`;

suite("files", (test) => {
  test("HTML in a PGN stays text", {}, async ({ board, page }) => {
    const planted = page.locator("#planted");
    await board.choosePgnFile(TWO_GAMES);
    const choice = board.dialog("pgn-games").getByRole("button", { name: NAME });
    await choice.waitFor();
    assert.equal(await planted.count(), 0);
    await choice.click();
    await board.expectMoves("e4", "e5");
    await board.expectText(".player[data-side=white] .name", NAME);
    await board.expectText("#moves .comment", COMMENT);
    await (await board.openDialog("games")).getByText(NAME).waitFor();
    assert.equal(await planted.count(), 0);
  });

  test("a bad PGN is refused, and the game stays", { expectedErrors: /status of 4(00|22)/ }, async ({ board }) => {
    await board.play("d4");
    const dialog = await board.openDialog("open");
    await dialog.getByRole("textbox").fill("1. e4 e5 2. Ke3 *");
    await board.button("Open", dialog).click();
    await board.expectText("dialog [role=alert]", /Ke3/);
    await board.closeDialog();
    await board.expectMoves("d4");
  });

  test("a click beside Open PGN keeps the pasted text", {}, async ({ board, page }) => {
    const dialog = await board.openDialog("open");
    await dialog.getByRole("textbox").fill("1. e4 e5 *");
    await page.mouse.click(5, 300);
    await board.button("Open", dialog).click();
    await board.expectMoves("e4", "e5");
  });

  const clipboard = { device: { permissions: ["clipboard-read", "clipboard-write"] } };
  test("a game is saved and copied as PGN", clipboard, async ({ board, page }) => {
    await board.play("e4", "c5");
    await board.openDialog("pgn");
    const [download] = await Promise.all([page.waitForEvent("download"), board.button("Save to a file").click()]);
    assert.match(download.suggestedFilename(), /^chess-.+\.pgn$/);
    const saved = await readFile(await download.path(), "utf8");
    assert.match(saved, /^\[Event [^]*\n1\. e4 c5 \*/);
    await board.button("Copy").click();
    await eventually(() => page.evaluate(() => navigator.clipboard.readText()), saved);
  });

  test("stored games are opened and deleted", {}, async ({ board }) => {
    await board.play("e4");
    await board.newGame("Ultima");
    await board.drag("a2", "a5");
    await board.expectMarked("last_to", "a5");

    const rows = (await board.openDialog("games")).getByRole("listitem");
    await rows.getByText(/^Chess/).click();
    await board.expectMoves("e4");

    await board.openDialog("games");
    await rows.filter({ hasText: "Ultima" }).getByRole("button", { name: "Delete" }).click();
    await board.dialog("confirm").getByText(/Ultima/).waitFor();
    await board.button("Delete", board.dialog("confirm")).click();
    await eventually(() => rows.count(), 1);
    await board.reload();
    await board.openDialog("games");
    await eventually(async () => (await rows.allTextContents()).map((row) => /Chess/.test(row)), [true]);
  });
});
