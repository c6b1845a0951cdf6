import assert from "node:assert/strict";
import { suite } from "./support/suite.js";

const COMMENT = "<b id=planted>bold</b> &amp; <script>alert(1)</script>";

async function exportedPage(server, pgn) {
  const headers = { "Content-Type": "application/x-chess-pgn" };
  const made = await fetch(new URL("/v1/games", server.address), { method: "POST", headers, body: pgn });
  return (await fetch(new URL(`${made.headers.get("Location")}/files/html`, server.address))).text();
}

suite("an exported page", (test) => {
  test("steps through moves and variations, and its comments stay text", {}, async ({ page, server }) => {
    const html = await exportedPage(server, `1. e4 e5 (1... c5 {${COMMENT}} 2. c3) 2. Nf3 Nc6 1-0`);
    await page.goto("about:blank");
    await page.setContent(html);
    const expectShown = async (text) => {
      const move = page.locator(".move.shown");
      assert.equal(await move.textContent(), text);
      assert.equal(await page.locator(".position:visible").getAttribute("id"), `n${await move.getAttribute("data-node")}`);
    };
    await page.keyboard.press("End");
    await expectShown("Nc6");
    await page.getByText("c5").click();
    await page.keyboard.press("ArrowRight");
    await expectShown("2.c3");
    await page.getByRole("button", { name: "Previous move" }).click();
    await page.keyboard.press("ArrowLeft");
    await expectShown("1.e4");
    assert.equal(await page.locator(".comment").textContent(), COMMENT);
    assert.equal(await page.locator("#planted").count(), 0);
  });
});
