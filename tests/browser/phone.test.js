// What must be in sight, and stay in its place, on a small screen either way up.
import assert from "node:assert/strict";
import { checkInSight } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { FOOLS_MATE, PHONE, WIDE, suite } from "./support/suite.js";

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 740, height: 360 };
const device = { ...PHONE, viewport: UPRIGHT };
const lessons = {
  "quiz.lesson": `title: Quiz
chapter: Tests

[step]
text: The pieces stand ready, and White is to begin. Which of them can move at once?
ask:
wrong: A bishop
reply: Its own pawns stand in its way, on both diagonals.
wrong: A rook
right: A knight
reply: Yes. It is the only piece that jumps, so it needs no pawn to make way for it.
`,
};

async function eitherWayUp(page, check) {
  for (const size of [SIDEWAYS, UPRIGHT]) {
    await page.setViewportSize(size);
    // The layout follows a new size within two frames.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await check();
  }
}

const wordsOn = (page, place) => page.locator(`[data-place=${place}] > button:visible`).allInnerTexts();

suite("a phone", (test) => {
  test("a game's buttons have words, and a refusal moves none", { device }, async ({ board, page }) => {
    await eventually(() => wordsOn(page, "header"), ["New game", "Lessons", "Puzzles", "Games", "More"]);
    await eventually(async () => (await wordsOn(page, "play")).join(), /^Undo,Redo,(\w+,)*More$/);
    const squares = ["d4", "e4"];
    await eitherWayUp(page, async () => {
      const place = () => page.locator(".toolbar > [data-command=hint]").boundingBox();
      const [before, square] = [await place(), squares.pop()];
      await board.tap(square);
      await board.expectText("#refusal", new RegExp(`no piece on ${square}`));
      assert.deepEqual(await place(), before);
      await checkInSight(board, ".board", "#refusal", ".toolbar > [data-command=hint]");
    });
    await page.locator("#refusal[data-read]").waitFor();

    await page.setViewportSize({ ...UPRIGHT, width: 220 });
    await page.locator("[data-place=tutor] > [data-command=more] .icon").waitFor();
    await page.setViewportSize(WIDE.viewport);
    await eventually(() => wordsOn(page, "header"), ["New game", "Lessons", "Puzzles", "Games", "Settings", "More"]);
  });

  test("an ending and a review show their buttons with the board", { device }, async ({ board, page }) => {
    await board.play(...FOOLS_MATE);
    await page.evaluate(() => scrollTo(0, 0));
    await eitherWayUp(page, () => checkInSight(board, ".board", "#status", "[data-command=again]"));
    await board.command("review");
    await page.locator("#card[data-kind=review]:not([data-busy])").waitFor();
    await page.locator("#graph [data-verdict=blunder]").last().tap();
    await page.locator("[data-button=retry]").waitFor();
    await eitherWayUp(page, () => checkInSight(board, ".board", ".graph", "#card .words", "#card .buttons"));
  });

  test("feedback leaves the task and every answer in sight", { device, lessons }, async ({ board, page }) => {
    const check = () => checkInSight(board, ".board", "[data-command=game]", "#card .words", "#card .buttons");
    await page.evaluate(() => (location.hash = "lesson/quiz"));
    for (const [answer, tone] of [["A bishop", "bad"], ["A knight", "good"]]) {
      await board.button(answer).tap();
      await page.locator(`#feedback[data-tone=${tone}]`).waitFor();
      await eitherWayUp(page, check);
    }
  });

  test("of faults that would touch on the graph, the worse is drawn", {}, async ({ page }) => {
    const drawn = await page.evaluate(async (module) => {
      const verdicts = { 10: "mistake", 11: "blunder", 12: "inaccuracy", 60: "inaccuracy" };
      const judgements = Array.from({ length: 100 }, (_, ply) =>
        ({ verdict: verdicts[ply], sign: verdicts[ply] && "?", chances: 0.5 }));
      return (await import(module)).dotsOf(judgements, 100).map((dot) => dot.dataset.verdict);
    }, "/web/js/tutor/dots.js");
    assert.deepEqual(drawn, ["blunder", "inaccuracy"]);
  });
});
