// Lessons, with two files of the test's own.
import assert from "node:assert/strict";
import { checkAccessible, checkFits, checkInSight } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { PHONE, suite } from "./support/suite.js";

const HTML = "<img id=planted src=x onerror=alert(1)> &amp;";
const ROOK = "fen: 8/8/8/8/3R4/8/8/8 w - - 0 1";
const lessons = {
  "1-sample.lesson": `title: Sample <b id=planted>
title.ko: 맛보기
chapter: Tests <i id=planted>

[step]
${ROOK}
text: Look. ${HTML}
mark: d4
arrows: d4d8

[step]
text: Point at e4.
point: e4

[step]
${ROOK}
text: Take the stars.
reach: d8 h8

[step]
text: Which is it?
ask:
wrong: A bishop
reply: No. ${HTML}
right: A rook ${HTML}
reply: Yes.

[step]
fen: r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1
text: Give mate.
win: 1
`,
  "2-sequel.lesson": "title: Sequel\nchapter: Tests <i id=planted>\n\n[step]\ntext: More.\n",
};

async function openSample(board) {
  const list = await board.openDialog("lessons");
  await list.locator("summary").last().click();
  await list.locator("[data-row=sample] button").click();
  await board.dialog("lessons").waitFor({ state: "detached" });
}

// The button is the main one only once the step is solved. Before that, it skips.
async function goOn(board, text) {
  await board.page.locator(".primary[data-button=next]").click();
  await board.expectText("#card-text", text);
}

async function reachQuestion(board) {
  await goOn(board, "Point at e4.");
  await board.click("e4");
  await goOn(board, "Take the stars.");
  await board.expectMarked("goal", "d8", "h8");
  await board.drag("d4", "d8");
  await board.page.locator("main[data-can-move]").waitFor();
  await board.expectMarked("goal", "h8");
  await board.drag("d8", "h8");
  await goOn(board, "Which is it?");
}

suite("learning", (test) => {
  test("a lesson is taken to its end, and its HTML stays text", { lessons }, async ({ board, page }) => {
    await board.play("e4");
    await openSample(board);
    await board.expectText("#card-text", `Look. ${HTML}`);
    await board.expectMarked("pointed", "d4");
    await board.expectArrows("d4d8");
    assert.equal(await page.locator("#moves").isVisible(), false);
    await reachQuestion(board);

    await board.button("A bishop").click();
    await board.expectText("#feedback[data-tone=bad]", `No. ${HTML}`);
    await board.expectText("#announcer", /No\. <img/);
    assert.equal(await page.locator("#planted").count(), 0);
    await board.button(`A rook ${HTML}`).click();
    await goOn(board, "Give mate.");
    await page.locator(".board[data-bottom=black]").waitFor();
    await board.drag("a8", "a2");
    await page.locator("#feedback[data-tone=bad]").waitFor();
    await board.expectPiece("a8", "black rook");
    await board.expectMarked("wrong", "a2");
    await board.click("e4");
    await page.locator("#feedback").waitFor({ state: "hidden" });
    await board.drag("a8", "a1");
    await page.locator("#feedback[data-tone=good]").waitFor();
    await board.ask("next");
    await board.expectText("#card-text", /^Well done!.* 1 of 2 in this chapter/);
    assert.equal(await page.locator(".stars > span").count(), 2);
    assert.equal(await page.locator(".stars > [data-earned][data-fresh]").count(), 1);
    await board.ask("next-lesson");
    await eventually(() => new URL(page.url()).hash, "#lesson/sequel");

    await (await board.openDialog("lessons")).locator("[data-row=sample][data-finished]").waitFor();
    assert.equal(await page.locator("#planted").count(), 0);
    await checkAccessible(board, "the chapters");
    await board.dialog("lessons").getByRole("searchbox").fill("sequ");
    await eventually(() => board.dialog("lessons").locator("[data-row]").count(), 1);
    await board.press("Escape"); // the first only empties the search
    await board.closeDialog();
    await board.reload();
    await board.button("Back to the game").click();
    await board.expectMoves("e4");
  });

  const restarted = { lessons, expectedErrors: /net::ERR_|status of 404/ };
  test("a lesson survives a reload and a restart", restarted, async ({ board, server }) => {
    await openSample(board);
    await goOn(board, "Point at e4.");
    await board.reload();
    await board.expectText("#card-text", "Point at e4.");
    await server.stop();
    await board.expectText("#warning", /connection is lost/);
    await server.start();
    await board.expectText("#warning", "");
    await board.click("e4");
    await goOn(board, "Take the stars.");
  });

  test("the keyboard's focus follows the task", { lessons }, async ({ board, page }) => {
    await openSample(board);
    await page.locator("[data-button=next]").focus();
    await board.press("Shift+Tab", "Tab", "Enter");
    await page.locator("[data-square=e2]:focus").waitFor();
    await board.press("ArrowUp", "ArrowUp", "Enter");
    await page.locator(".primary[data-button=next]:focus").waitFor();
  });

  test("the welcome starts the course", { options: [], welcome: true }, async ({ board, page }) => {
    await board.dialog("welcome").locator("[data-answer=learn]").click();
    await board.dialog("welcome").waitFor({ state: "detached" });
    await board.button("Back to the game").click();
    await page.locator("#card").waitFor({ state: "hidden" });
    await board.expectText(".player[data-side=black] .name", /400/);
  });

  test("a missing translation is English", { lessons, device: { locale: "ko" } }, async ({ board }) => {
    await openSample(board);
    await board.expectText("#card-title", "맛보기");
    await board.expectText("#card-text", /^Look/);
    await board.button(/돌아가기/).waitFor();
  });

  test("a phone shows the board and the text together", { lessons, device: PHONE }, async ({ board, page }) => {
    await openSample(board);
    await checkInSight(board, ".board", "#card-text", "[data-button=next]");
    await checkAccessible(board, "a step");
    await board.tap("d4");
    await board.expectText("#refusal", /./);
    await checkInSight(board, ".board", "#refusal");
    await reachQuestion(board);
    await board.button("A bishop").tap();
    await page.locator("#feedback").waitFor();
    await checkFits(board, "a question");
    await checkAccessible(board, "a question");
  });
});
