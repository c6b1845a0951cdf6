import assert from "node:assert/strict";
import { eventually } from "./support/patience.js";
import { FROZEN, PHONE, PROMOTION, TWO_PEOPLE, suite } from "./support/suite.js";

const LEAP = [...TWO_PEOPLE, "--variant", "ultima", "--fen", "7k/8/8/8/L1p1w3/8/8/K7 w - - 0 1"];

suite("moving", (test) => {
  test("by dragging and by clicking", { device: { reducedMotion: "no-preference" } }, async ({ board, page }) => {
    await board.drag("e2", "e4", async () => {
      await board.expectMarked("dot", "e3", "e4");
      await board.settle();
      const { x, y, width, height } = await page.locator(".piece.lifted").boundingBox();
      const pointer = await board.centreOf("e4");
      assert.ok(Math.hypot(x + width / 2 - pointer.x, y + height / 2 - pointer.y) < width / 4);
    });
    await board.expectMoves("e4");
    await board.expectMarked("last_from", "e2");
    await board.expectMarked("last_to", "e4");

    await board.click("d7", "d5");
    await board.expectMoves("e4", "d5");
    await board.click("e4");
    await board.expectMarked("dot", "e5");
    await board.expectMarked("ring", "d5");
    await board.click("d5");
    await board.expectMoves("e4", "d5", "exd5");
    await board.expectText(".player[data-side=white] .lead", "+1");
  });

  test("by touch", { options: PROMOTION, device: PHONE }, async ({ board }) => {
    await board.dragByTouch("a1", "b2");
    await board.expectMoves("Kb2");
    await board.dragByTouch("h6", "h5");
    await board.expectMoves("Kb2", "Kh5");
    // The queen appears under the finger, and must not be chosen by the same tap.
    await board.tap("a7", "a8");
    await board.button("Rook").tap();
    await board.expectMoves("Kb2", "Kh5", "a8=R");
  });

  test("by keyboard", {}, async ({ board, page }) => {
    await page.locator(".masthead button:visible").last().focus();
    await board.press("Tab", "Enter");
    await board.expectMarked("picked", "e2");
    await board.press("Escape");
    await board.expectMarked("picked");
    await board.press("ArrowLeft", "Space", "ArrowUp", "ArrowUp", "Enter");
    await board.expectMoves("d4");
    assert.match(await page.locator(":focus").getAttribute("aria-label"), /^d4, white pawn/);
    await board.expectText("#announcer p:last-child", /pawn.*d4/);
  });

  test("a promotion can be cancelled, and chosen", { options: PROMOTION }, async ({ board, page }) => {
    for (const cancel of [() => board.press("Escape"), () => board.button("Cancel").click()]) {
      await board.drag("a7", "a8");
      const choices = () => page.locator("[data-choice]").evaluateAll((all) => all.map((one) => one.ariaLabel));
      await eventually(choices, ["Queen", "Rook", "Bishop", "Knight"]);
      await cancel();
      await eventually(choices, []);
      await board.expectPiece("a7", "white pawn");
    }
    await board.click("a7", "a8");
    await board.button("Knight").click();
    await board.expectMoves("a8=N");
    await board.expectPiece("a8", "white knight");
  });

  test("a refused move says why", { expectedErrors: /status of 422/ }, async ({ board }) => {
    await board.drag("f1", "c4");
    await board.expectText("#refusal", /e2/);
    await board.expectPiece("f1", "white bishop");
    await board.click("e7");
    await board.expectText("#refusal", /e7 is Black's/);
    await board.click("e2", "e4");
    await board.expectMoves("e4");
    await board.expectText("#refusal", "");
  });

  test("an Ultima leap shows what it takes", { options: LEAP }, async ({ board }) => {
    await board.drag("a4", "f4", async () => {
      await board.expectText("#aid", /Long leaper.{20}/);
      await board.expectMarked("ring", "c4", "e4");
      await board.expectMarked("strike", "d4", "f4", "g4", "h4");
      await board.expectMarked("doomed", "c4", "e4");
      const [ring, themes] = await board.square("c4").evaluate((square) =>
        [getComputedStyle(square, "::before").borderTopColor, getComputedStyle(square).getPropertyValue("--board-taken")]);
      assert.equal(ring.replaceAll(/\D+/g, " ").trim(), themes.slice(1, 7).match(/../g).map((hex) => parseInt(hex, 16)).join(" "));
    });
    await board.expectMarked("last_capture", "c4", "e4");
    await board.expectPiece("f4", "white leaper");
    await board.expectPiece("c4", null);
    await board.expectPiece("e4", null);
  });

  test("a frozen piece is removed only on purpose", { options: FROZEN }, async ({ board, page }) => {
    await board.expectMarked("frozen", "d4");
    await board.click("d4", "d4", "d4");
    await board.expectText("#aid", /Frozen by the immobilizer on/);
    await page.locator("[data-command=spot]").click();
    await board.dialog("confirm").waitFor();
    await board.expectPiece("d4", "white withdrawer");
    await board.button("Confirm").click();
    await board.expectPiece("d4", null);
  });
});
