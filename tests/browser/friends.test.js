import assert from "node:assert/strict";
import { eventually } from "./support/patience.js";
import { PHONE, suite } from "./support/suite.js";

const REMOTE = "A friend on another device";
const AWAY = "[data-side=black] .away";

suite("friends", (test) => {
  test("a timed game on two devices", { expectedErrors: /status of 409/ }, async ({ board, page, newDevice }) => {
    await board.newGame(REMOTE, "White", "10+5 rapid");
    // As over plain HTTP from another device.
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await board.button("Copy").click();
    const link = await board.takeLink("invite");
    await page.locator("#typed-move").press("Control+v");
    assert.equal(await page.locator("#typed-move").inputValue(), link);
    await board.expectText(AWAY, "Away");

    const friend = await newDevice(PHONE);
    const sent = [];
    friend.page.on("request", (request) => sent.push(request.url(), request.headers().referer));
    await friend.open(link);
    await friend.giveName("name", "<b>Guest</b>");
    await board.expectText("[data-side=black] .name", "<b>Guest</b>");
    await page.locator(AWAY).waitFor({ state: "detached" });

    await eventually(() => page.title(), /^Your move/);
    await friend.page.locator("#typed-move").fill("e4");
    await friend.press("Enter");
    await friend.expectText("#refusal", /opponent's turn/);
    await board.play("e4");
    await friend.expectText("#announcer", /e4/);
    await friend.page.locator("main[data-can-move]").waitFor();
    await friend.play("e5");
    await page.locator("[data-side=white] .clock[data-running]").waitFor();

    await friend.command("undo");
    await board.expectText("#card-title", /asks to take back/);
    await board.ask("undo");
    await friend.expectMoves("e4");

    await friend.page.goto("about:blank");
    await board.expectText(AWAY, "Away");
    await friend.page.goBack();
    await friend.reload();
    await friend.play("f6");
    await board.expectMoves("e4", "f6");
    await board.command("resign");
    await board.dialog("confirm").locator("[type=submit]").click();
    await friend.expectText("#status", /You win/);

    await friend.button("Rematch").click();
    await board.ask("rematch");
    await board.expectText("[data-side=white] .name", "<b>Guest</b>");
    await friend.play("d4");
    await board.expectMoves("d4");
    assert.ok(![...sent, friend.page.url()].join().includes(link.split("=")[1]));
  });

  const broken = { expectedErrors: /net::ERR_|status of 40[14]/ };
  test("tabs keep their own seats, and a watcher only watches", broken, async ({ board, server, newTab }) => {
    await board.newGame(REMOTE, "White");
    const [friend, watcher] = [await newTab(), await newTab()];
    await friend.open(await board.takeLink("invite"));
    await friend.button("Skip").click();
    await board.command("watch");
    await watcher.open(await board.takeLink("watch"));
    await board.reload();
    await board.play("e4");
    await watcher.expectMoves("e4");
    await watcher.click("e7");
    await watcher.expectText("#refusal", /only watching/);

    await server.stop();
    await friend.expectText("#warning", /connection is lost/);
    await server.start();
    await friend.expectText("#warning", "");
    await friend.play("c5");
    await watcher.expectMoves("e4", "c5");

    server.runBeside(["games", "--delete", new URL(board.page.url()).hash.slice(1)]);
    await friend.expectText("dialog h2", "This link no longer works");
  });
});
