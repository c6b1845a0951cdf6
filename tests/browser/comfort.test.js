import assert from "node:assert/strict";
import { checkAccessible, checkFits } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

/** Runs in the page, and counts the sounds that it starts. */
function countSounds() {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function () {
    window.sounds++;
    start.call(this);
  };
}

const styleOf = (locator, name) => locator.evaluate((node, each) => getComputedStyle(node)[each], name);

suite("comfort", (test) => {
  test("a move sounds, but not a reload, and not once switched off", {}, async ({ board, page }) => {
    const sounds = () => page.evaluate(() => window.sounds);
    await board.play("e4");
    await page.addInitScript(countSounds);
    await board.reload();
    const dialog = await board.openDialog("settings");
    await dialog.getByLabel("Sounds").uncheck();
    await board.closeDialog();
    await board.play("d5");
    await (await board.openDialog("settings")).getByLabel("Sounds").check();
    await board.closeDialog();
    const asked = page.waitForRequest(/\/sounds\//);
    await board.play("exd5");
    assert.match((await asked).url(), /capture/);
    await eventually(sounds, 1);
  });

  test("low time sounds", { options: [...TWO_PEOPLE, "--clock", "0.175+0"] }, async ({ board, page }) => {
    await Promise.all([page.waitForResponse(/low-time\.wav/), board.play("e4")]);
  });

  test("colours and large text are each browser's own", { device: PHONE }, async ({ board, page, server, newDevice }) => {
    const dialog = await board.openDialog("settings");
    await dialog.getByLabel("High contrast").check();
    await dialog.getByLabel("Large text").check();
    await page.locator("html[data-text=large]").waitFor();
    await checkFits(board, "settings in large text");
    await board.reload();
    assert.equal(await styleOf(board.square("h1"), "backgroundColor"), "rgb(255, 255, 255)");
    assert.equal(await styleOf(page.locator("html"), "fontSize"), "18px");
    await checkFits(board, "large text");
    await checkAccessible(board, "high contrast");

    const other = await newDevice();
    await other.open(server.address);
    assert.equal(await styleOf(other.square("h1"), "backgroundColor"), "rgb(239, 223, 194)");
    assert.equal(await styleOf(other.page.locator("html"), "fontSize"), "16px");
  });
});
