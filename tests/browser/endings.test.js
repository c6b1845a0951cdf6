// Redo, resigning, draws and clocks.
import assert from "node:assert/strict";
import { checkAccessible, checkFits, checkInSight } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

const timed = (clock) => [...TWO_PEOPLE, "--new", "--clock", clock];
const clockOf = (side) => `.player[data-side=${side}] .clock`;

suite("endings", (test) => {
  test("undo is redone, also after a reload, and rests in an earlier position", {}, async ({ board, page }) => {
    await board.play("e4", "e5");
    await board.press("Control+z");
    await board.expectMoves("e4");
    await board.reload();
    await board.command("redo");
    await board.expectMoves("e4", "e5");
    await page.locator("[data-command=redo][aria-disabled=true]").waitFor();
    await board.press("PageUp");
    await page.locator("[data-command=undo][aria-disabled=true]").waitFor();
  });

  test("resigning is confirmed first, on a phone too", { device: PHONE }, async ({ board }) => {
    await board.play("e4", "e5");
    await board.command("resign");
    await board.button("Cancel", board.dialog("confirm")).click();
    await board.play("Nf3");
    await board.command("resign");
    await board.dialog("confirm").locator("[type=submit]").click();
    await board.expectText("#result", "1-0");
    await board.expectText("#status", /resign/i);
  });

  test("a draw is offered, declined and agreed", {}, async ({ board, page }) => {
    await board.play("e4", "e5");
    await board.command("draw");
    await page.locator("#card[data-kind=offer]").waitFor();
    await checkAccessible(board, "an offer");
    await board.ask("decline");
    await page.locator("#card").waitFor({ state: "hidden" });
    await board.command("draw");
    await board.ask("draw");
    await board.expectText("#result", "½-½");
  });

  test("a clock counts down in silence, warns, and ends the game", { options: timed("0.05+0") }, async ({ board, page }) => {
    await board.expectText(clockOf("black"), "0:03.0");
    await page.locator(clockOf("black")).evaluate((clock) => {
      window.shown = new Set();
      const note = () => clock.matches("[data-running][data-low]") && window.shown.add(clock.textContent);
      new MutationObserver(note).observe(clock, { subtree: true, childList: true });
    });
    await board.play("e4");
    await board.expectText("#result", "1-0");
    await board.expectText(clockOf("black"), "0:00.0");
    assert.ok(await page.evaluate(() => window.shown.size > 0));
    assert.doesNotMatch(await page.locator("#announcer").textContent(), /0:0/);
  });

  test("a clock is right after the tab has slept, and an idle one sets no timer", { options: timed("5+0") }, async ({ board, page }) => {
    await page.evaluate(() => {
      const { setTimeout: set } = window;
      window.timers = 0;
      window.setTimeout = (...given) => (window.timers++, set(...given));
    });
    await board.command("flip");
    assert.equal(await page.evaluate(() => window.timers), 0);
    await board.play("e4");
    await page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 240_000;
    });
    await board.expectText(clockOf("black"), /^0:/);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await board.expectText(clockOf("black"), /^[34]:/);
  });

  test("clocks follow the turn, fit a phone, and rest with the game", { options: timed("90+30"), device: PHONE }, async ({ board, page }) => {
    await board.expectText(clockOf("white"), "1:30:00");
    await board.play("e4");
    await board.expectText(`${clockOf("black")}[data-running]`, /^1:29:\d\d$/);
    await board.play("e5");
    await board.press("Home");
    await board.expectText(`${clockOf("white")}[data-running]`, /^1:[23]/);
    await checkFits(board, "clocks");
    await checkAccessible(board, "clocks");
    await page.evaluate(() => scrollTo(0, 0));
    await checkInSight(board, clockOf("white"), clockOf("black"));
    await board.press("End");
    await board.command("resign");
    await board.dialog("confirm").locator("[type=submit]").click();
    await eventually(() => page.locator(".clock[data-running]").count(), 0);
  });
});
