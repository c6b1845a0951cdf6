// A game on the points of a wide board, with sides, pictures and a pass of its own.
import assert from "node:assert/strict";
import { checkAccessible, checkFits, checkInSight } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

const JANGGI = [...TWO_PEOPLE, "--variant", "janggi"];
const SCRIPTED = `<svg xmlns="http://www.w3.org/2000/svg" onload="this.id = 'ran'">
  <script>document.documentElement.id = "ran"</script></svg>`;

const labels = (page, kind) =>
  page.locator(`.square .${kind}`).evaluateAll((all) => all.map((each) => each.dataset.label).join(" "));

/** The folders of the pictures on the board that have loaded. */
const stylesShown = (page) => page.locator(".piece").evaluateAll((all) =>
  [...new Set(all.map((piece) => piece.naturalWidth > 0 && piece.src.split("/").at(-2)))]);

suite("a board of points", (test) => {
  test("plays a game to its end, on a phone", { options: JANGGI, device: PHONE }, async ({ board, page }) => {
    const expectScores = (...scores) => eventually(() => page.locator(".score").allTextContents(), scores);
    await expectScores("73.5", "72");
    assert.deepEqual(await page.locator(".avatar").allTextContents(), ["Han", "Cho"]);
    await board.tap("i4", "h4");
    await page.locator("main[data-shown-ply='1'][data-can-move]").waitFor();
    await board.dragByTouch("i7", "h7");
    await page.locator("main[data-shown-ply='2'][data-can-move]").waitFor();
    await board.tap("i1");
    await board.expectMarked("ring", "i10");
    await board.tap("i10");
    await expectScores("60.5", "72");
    await checkInSight(board, ".board", "[data-command=pass]");
    await checkFits(board, "a capture");
    await checkAccessible(board, "a capture");
    await board.command("pass");
    await page.locator("main[data-shown-ply='4']").waitFor();
    await board.press("Control+m");
    await page.locator("main[data-result='1-0']").waitFor();
    await board.expectText("#status", /Cho/);
  });

  test("does not take a pass for a move of the general", { options: JANGGI }, async ({ board, page }) => {
    await board.click("e2");
    await board.expectMarked("dot", "d2", "d3", "e1", "e3", "f2", "f3");
    assert.equal(await page.locator("[data-command=spot]").count(), 0);
    await board.click("e2", "a10");
    await board.expectText("#aid", /^Chariot/);
    await board.expectText("#refusal", "");
    await board.expectMoves();
  });

  const korean = { options: JANGGI, device: { locale: "ko-KR" } };
  test("speaks the language's own notation", korean, async ({ board, page }) => {
    assert.equal(await labels(page, "rank"), "1 2 3 4 5 6 7 8 9 0");
    await board.drag("i4", "h4");
    await board.expectMoves("79졸78");
    await board.command("flip");
    assert.equal(await labels(page, "file"), "9 8 7 6 5 4 3 2 1");
  });

  test("keeps the chosen pieces, and gives way to chess", { options: JANGGI }, async ({ board, page }) => {
    await eventually(() => stylesShown(page), ["hanja"]);
    assert.equal(await page.locator("[data-line]").count(), 4);
    await (await board.openDialog("settings")).locator("label:has([value=hangul])").click();
    await eventually(() => stylesShown(page), ["hangul"]);
    await board.reload();
    await eventually(() => stylesShown(page), ["hangul"]);
    await board.newGame("Chess");
    await eventually(() => stylesShown(page), ["pieces"]);
    assert.equal(await page.locator(".lines > *, .point, .score").count(), 0);
    await board.openDialog("settings");
  });

  const blocked = { options: JANGGI, expectedErrors: /sandbox|Content Security Policy|favicon/ };
  test("runs no script in a picture that is opened by itself", blocked, async ({ page, server }) => {
    const address = new URL("/pieces/janggi/hanja/white-horse.svg", server.address).href;
    const headers = (await page.request.get(address)).headers();
    async function runs(policy) {
      await page.route(address, (route) => route.fulfill({
        body: SCRIPTED, contentType: headers["content-type"], headers: { "content-security-policy": policy },
      }));
      await page.goto(address);
      return page.evaluate(() => document.documentElement.id === "ran");
    }
    assert.equal(await runs("script-src 'unsafe-inline'"), true);
    assert.equal(await runs(headers["content-security-policy"]), false);
  });
});
