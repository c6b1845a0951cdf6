// Forms and lists, the host's own and ones that the board has never seen.
import assert from "node:assert/strict";
import { checkAccessible, checkFits } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { PHONE, suite } from "./support/suite.js";

const HTML = "<b id=planted>Odds</b>";
const STRANGER = {
  name: "odds", title: "Give the computer odds", label: "Give odds to the computer", help: "", confirm: "", shortcut: "",
  icon: "unknown", kind: "form", group: "play", enabled: true, pinned: false, main: false,
};
const field = (name, type, value, ...choices) => ({
  name, title: name, help: "", type, enabled: true, value,
  choices: choices.map((choice) => ({ name: choice, title: choice, description: "" })),
});

/** Stands in for a later host, whose menu has an action with a form that opens a game. */
async function addStranger(page, sent) {
  await page.route(/\/events/, (route) => route.abort());
  await page.route(/\/games\/\w+\?/, async (route) => {
    const json = await (await route.fetch()).json();
    json.view.menu.push(STRANGER, { ...STRANGER, name: "unheard-of", kind: "hologram" });
    return route.fulfill({ json });
  });
  await page.route(/\/forms\/odds/, (route) => {
    const { piece = "pawn", both = "false", name = "" } = route.request().postDataJSON().values ?? {};
    const fields = [field("piece", "choice", piece, "pawn", "rook")];
    if (piece === "rook") fields.push(field("both", "switch", both), field("name", "colour-wheel", name));
    return route.fulfill({ json: { name: "odds", title: HTML, note: "", submit: "Go", dismiss: "No", fields } });
  });
  await page.route(/\/actions\?/, (route) => {
    sent.push(route.request().postDataJSON());
    return route.continue({ postData: { action: "new", values: { variant: "ultima" } } });
  });
}

suite("menu", (test) => {
  const stranger = { device: PHONE, expectedErrors: /net::ERR_/ };
  test("an action and a form that the board does not know work", stranger, async ({ board, page }) => {
    const sent = [];
    await addStranger(page, sent);
    await page.reload();
    const dialog = await board.openDialog("odds");
    await dialog.getByLabel("Rook").check();
    await dialog.getByLabel("both").check();
    await dialog.getByLabel("name").fill("Ann");
    await checkFits(board, "an unknown form");
    assert.equal(await page.locator("#planted, [data-command=unheard-of]").count(), 0);
    await board.button("Go").click();
    await board.expectText("#game-title", "Ultima");
    assert.deepEqual(sent, [{ action: "odds", values: { piece: "rook", both: "true", name: "Ann" } }]);
    await page.unrouteAll({ behavior: "ignoreErrors" });
  });

  test("the ratings share one chip, which takes the place of a named level", { options: ["--difficulty", "easy"] }, async ({ board }) => {
    const dialog = await board.openDialog("new");
    await dialog.getByRole("combobox").selectOption("1300");
    assert.equal(await dialog.locator("[name=difficulty]:checked").count(), 0);
    await board.button("Start", dialog).click();
    await board.expectText(".player[data-side=black]", /1300/);
  });

  test("a refused form stays open with what was entered", { expectedErrors: /status of 400/ }, async ({ board, page }) => {
    const dialog = await board.openDialog("new");
    await dialog.getByLabel("90+30").focus();
    await board.press("ArrowRight");
    await dialog.getByLabel("Time").fill("soon");
    await board.press("Enter");
    await board.expectText("dialog [role=alert]", /MINUTES\+SECONDS/);
    await checkAccessible(board, "a refused form");
    await dialog.getByLabel("Time").fill("7+2");
    await dialog.getByLabel("Position").fill("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    await board.press("Enter");
    await board.expectPiece("e2", null);
    await board.expectText(".player[data-side=white] .clock", "7:00");

    // With no game to go on with, the next visit starts one with the same choices.
    await page.goto(new URL("/", page.url()).href);
    await board.expectPiece("e2", "white pawn");
    await board.expectText(".player[data-side=white] .clock", "7:00");
  });

  test("settings hold at once and stay, as do those of release 1.0", {}, async ({ board, page }) => {
    await page.evaluate(() => localStorage.setItem("rookery", '{"theme": "dark", "showMoves": false}'));
    await board.reload();
    const dialog = await board.openDialog("settings");
    assert.ok(await dialog.getByLabel("Dark").isChecked());
    await dialog.getByLabel("Light").check();
    await page.locator("html[data-theme=light]").waitFor();
    await board.reload();
    await page.locator("html[data-theme=light]").waitFor();
    await board.click("e2");
    await board.expectMarked("picked", "e2");
    await board.expectMarked("dot");
  });

  test("Back closes a dialog, and with none open leaves the page", {}, async ({ board, page }) => {
    await board.play("e4");
    await board.newGame("Ultima");
    await board.expectText("#game-title", "Ultima");
    const address = page.url();
    await board.openDialog("help");
    await page.evaluate(() => history.back());
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.equal(page.url(), address);
    await board.openDialog("help");
    await board.closeDialog();
    await board.expectText("#game-title", "Ultima");
    await page.evaluate(() => history.back());
    await page.waitForURL("about:blank");
  });

  test("a server that hangs is waited for in sight", {}, async ({ board, page }) => {
    let answer;
    await page.route(/\/actions/, (route) => (answer = () => route.continue()));
    await board.drag("e2", "e4");
    await board.expectText("#waiting", /Waiting/);
    await answer();
    await page.locator("#waiting").waitFor({ state: "detached" });
    await board.expectMoves("e4");
  });

  test("a long list comes in pages, and keeps them when a row goes", {}, async ({ board, page, server }) => {
    for (let i = 0; i < 52; i++)
      await page.request.post(`${server.address}/v1/games`, { data: { pgn: "1. e4 *", profile: "default" } });
    const rows = (await board.openDialog("games")).getByRole("listitem");
    await board.button("Show more").click();
    await eventually(() => rows.count(), 52);
    await rows.last().getByRole("button", { name: "Delete" }).click();
    await board.button("Delete", board.dialog("confirm")).click();
    await eventually(() => rows.count(), 51);
  });

  test("a new game can follow one that is deleted", { expectedErrors: /status of 404/ }, async ({ board, page, server }) => {
    await board.play("e4");
    await (await board.openDialog("games")).getByRole("button", { name: "Delete" }).click();
    await board.button("Delete", board.dialog("confirm")).click();
    await board.expectText("dialog .empty", /no saved games/);
    await board.closeDialog();
    await board.expectMoves();
    await board.play("d4");
    server.runBeside(["games", "--delete", new URL(page.url()).hash.slice(1)]);
    await board.expectText("#warning", /no longer stored/);
    await board.newGame("Ultima");
    await board.expectText("#game-title", "Ultima");
  });
});
