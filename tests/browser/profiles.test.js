import assert from "node:assert/strict";
import { checkAccessible, checkFits } from "./support/checks.js";
import { PHONE, TWO_PEOPLE, suite } from "./support/suite.js";

const TOKEN = "open-sesame-0123456789";
const REMOTE = "A friend on another device";

const addProfile = (server, name) => JSON.parse(server.runBeside(["profiles", "--add", name, "--json"])).token;

suite("profiles", (test) => {
  const declined = { expectedErrors: /status of 404/ };
  test("a personal link, and challenges", declined, async ({ board, page, newDevice }) => {
    const profiles = await board.openDialog("profiles");
    await board.button("Add a profile", profiles).click();
    await board.giveName("add-profile", "Pupil 1");
    await board.button("Link: Pupil 1").click();
    await checkAccessible(board, "link");
    const pupil = await newDevice(PHONE);
    await pupil.open(await board.takeLink("profile-link"));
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
    await board.giveName("rename-profile", "Pupil 2");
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
    await board.dialog("login").getByText("when it last started").waitFor();

    await other.open(`${server.address}/#token=${TOKEN}`);
    const kept = await other.page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href]));
    assert.ok(!kept.includes(TOKEN) && !kept.includes(token));
  });
});
