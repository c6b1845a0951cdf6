import assert from "node:assert/strict";
import { checkAccessible, checkFits } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

const TOKEN = "open-sesame-0123456789";
const REMOTE = "A friend on another device";
const AWAY = "[data-side=black] .away";

/** Reads the link that a dialog shows, and closes it. */
async function takeLink(board, name) {
  const dialog = board.dialog(name);
  const link = await dialog.locator("[name=link]").inputValue();
  await board.button("Done", dialog).click();
  await dialog.waitFor({ state: "detached" });
  return link;
}

async function giveName(board, form, name) {
  await board.dialog(form).getByLabel("Name").fill(name);
  await board.press("Enter");
  await board.dialog(form).waitFor({ state: "detached" });
}

const addProfile = (server, name) => JSON.parse(server.runBeside(["profiles", "--add", name, "--json"])).token;

suite("friends", (test) => {
  test("a timed game on two devices", { expectedErrors: /status of 409/ }, async ({ board, page, newDevice }) => {
    await board.newGame(REMOTE, "White", "10+5 rapid");
    const link = await takeLink(board, "invite");
    await board.expectText(AWAY, "Away");

    const friend = await newDevice(PHONE);
    const sent = [];
    friend.page.on("request", (request) => sent.push(request.url(), request.headers().referer));
    await friend.open(link);
    await giveName(friend, "name", "<b>Guest</b>");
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

  const broken = { expectedErrors: /net::ERR_|status of 404/ };
  test("tabs keep their own seats, and a watcher only watches", broken, async ({ board, server, newTab }) => {
    await board.newGame(REMOTE, "White");
    const [friend, watcher] = [await newTab(), await newTab()];
    await friend.open(await takeLink(board, "invite"));
    await friend.button("Skip").click();
    await board.command("watch");
    await watcher.open(await takeLink(board, "watch"));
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
    await friend.expectText("#warning", "This game is no longer stored.");
    assert.equal(await friend.page.locator("[data-command=resign], [data-command=new]").count(), 0);
  });

  const declined = { expectedErrors: /status of 404/ };
  test("a personal link, and challenges", declined, async ({ board, page, newDevice }) => {
    const profiles = await board.openDialog("profiles");
    await board.button("Add a profile", profiles).click();
    await giveName(board, "add-profile", "Pupil 1");
    await board.button("Link: Pupil 1").click();
    await checkAccessible(board, "link");
    const pupil = await newDevice(PHONE);
    await pupil.open(await takeLink(board, "profile-link"));
    await board.closeDialog();
    await pupil.expectText("#profile", "Pupil 1");

    await board.newGame(REMOTE, "Pupil 1", "White");
    await pupil.ask("refuse");
    await board.expectText("#refusal", /declined/);

    await pupil.page.evaluate(() => (location.hash = "lesson/"));
    await pupil.page.locator("main[data-card=lesson]").waitFor();
    await board.newGame(REMOTE, "Pupil 1", "White");
    await pupil.expectText("#challenge p", /as Black/);
    await checkFits(pupil, "challenge");
    await pupil.button("Accept").click();
    await page.locator("main[data-can-move]").waitFor();
    await board.play("e4");
    await pupil.expectMoves("e4");
  });

  test("the owner's browser remembers a profile, under a new name too", {}, async ({ board, server, newTab }) => {
    addProfile(server, "Pupil 1");
    await (await board.openDialog("profiles")).getByText("Pupil 1").click();
    await board.expectText("#profile", "Pupil 1");
    await board.play("d4");
    await board.page.locator("#profile").click();
    await board.button("Rename: Pupil 1").click();
    await giveName(board, "rename-profile", "Pupil 2");
    await board.button("Rename: Pupil 2").waitFor();

    const later = await newTab();
    await later.open(server.address);
    await later.expectText("#profile", "Pupil 2");
    await later.expectMoves("d4");
  });

  const guarded = { options: [...TWO_PEOPLE, "--set", `http.token=${TOKEN}`], login: true, expectedErrors: /status of 401/ };
  test("a card's code holds until it is signed out or revoked", guarded, async ({ board, page, server, newTab }) => {
    const token = addProfile(server, "Pupil 1");
    const typed = token.toUpperCase().replaceAll("0", "O").replaceAll("1", "l").replace(/.{5}/g, "$& - ");
    await page.getByLabel("Code or token").fill(typed);
    await board.press("Enter");
    await board.expectText("#profile", "Pupil 1");
    const other = await newTab();
    await other.open(server.address);
    await other.page.locator("#profile").click();
    await other.dialog("confirm").locator("[type=submit]").click();
    await other.dialog("login").waitFor();
    await board.dialog("login").waitFor();

    await board.open(`${server.address}/#token=${token}`);
    server.runBeside(["profiles", "--revoke", "Pupil 1"]);
    await board.click("e2", "e4");
    await board.expectText("dialog h2", "This link no longer works");

    await other.open(`${server.address}/#token=${TOKEN}`);
    const kept = await other.page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]));
    assert.ok(!kept.includes(TOKEN) && !kept.includes(token));
  });
});
