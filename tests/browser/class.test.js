// A class of three, each on a device of their own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { checkAccessible, checkFits } from "./support/checks.js";
import { eventually } from "./support/patience.js";
import { FOOLS_MATE, PHONE, WIDE, suite } from "./support/suite.js";

const NAMES = ["<b>Pupil</b>", "Pupil 2", "학생 3"];
const LESSON = "title: Trial\nchapter: Trials\n\n[step]\ntext: Point at e4.\npoint: e4\n";

/** Presses one of the page's actions, then these choices, and sends the form. */
async function send(board, name, ...choices) {
  await board.page.locator(`#actions [name=${name}]`).click();
  const dialog = board.dialog(name);
  for (const choice of choices) await dialog.getByLabel(choice).check();
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}

async function addPupils(board) {
  await board.page.locator("[name=add-pupils]").click();
  await board.page.locator("[name=names]").fill(`1. ${NAMES[0]}\n\n2. ${NAMES[1]}`);
  await board.press("Enter");
  await board.page.keyboard.insertText(`${NAMES[2]}, ${NAMES[1]}`);
  await board.button("Add", board.dialog("add-pupils")).click();
  await board.expectText("#notice", /added: 3.*twice: Pupil 2/);
  await eventually(() => board.page.locator("#grid tbody th").allTextContents(), NAMES);
}

async function readCards(board) {
  await board.page.locator("[name=cards]").click();
  const codes = board.dialog("cards").locator("code");
  await codes.first().waitFor();
  const tokens = (await codes.allTextContents()).map((code) => code.replaceAll(" ", "").toLowerCase());
  await board.closeDialog();
  return tokens;
}

suite("class", (test) => {
  test("long names fit the standings and the profiles, and news covers nothing", { device: PHONE }, async ({ board, page, server }) => {
    for (const name of ["Daria Wojciechowska-Nowak", "Maximilian Oberhuber"]) server.runBeside(["profiles", "--add", name]);
    const card = await (await board.openDialog("profiles")).locator(".card").first().boundingBox();
    assert.ok(card.width > PHONE.viewport.width * 0.75);
    await page.goto(`${server.address}/class.html`);
    await send(board, "pair");
    await page.locator("#standings td").first().waitFor();
    for (const { viewport } of [WIDE, PHONE]) {
      await page.setViewportSize(viewport);
      assert.equal(await page.locator("#standings .rows").evaluate((box) => box.scrollWidth - box.clientWidth), 0);
    }
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    assert.ok((await page.locator("#notice").boundingBox()).y < 0);
  });

  test("a wrong name is deleted, after a question that names it", {}, async ({ board, page }) => {
    await board.command("class");
    await addPupils(board);
    await page.locator("[name='pupil Pupil 2']").click();
    await page.locator("[name=delete-profile]").click();
    await board.expectText("dialog[open] strong", "Pupil 2");
    await board.button("Delete", board.dialog("confirm")).click();
    await eventually(() => page.locator("#grid tbody th").allTextContents(), [NAMES[0], NAMES[2]]);
  });

  test("a lesson and a round", { lessons: { "trial.lesson": LESSON } }, async ({ board, page, server, newDevice }) => {
    await board.command("class");
    await addPupils(board);
    await send(board, "assign", /^Trials$/, /^Trial$/);
    const pupils = await Promise.all((await readCards(board)).map(async (token) => {
      const pupil = await newDevice();
      await pupil.open(`${server.address}/#token=${token}`);
      await pupil.expectText("#card-title", "Trial");
      return pupil;
    }));
    const [white, black, third] = pupils;
    await white.click("a1");
    await white.page.locator("#feedback[data-tone=bad]").waitFor();
    await white.click("e4");
    await white.page.locator("#feedback[data-tone=good]").waitFor();
    await third.ask("skip");
    await third.button("Try the skipped steps").waitFor();

    await send(board, "pair", "5+3");
    await eventually(() => page.locator("[data-lesson=trial] .mark").evaluateAll((marks) => marks.map(({ title }) => title)),
      ["Assigned, Finished, Wrong tries: 1", "Assigned", "Assigned, Skipped"]);
    for (const pupil of [white, black]) {
      await pupil.button("Accept").click();
      await pupil.expectText("[data-side=black] .name", NAMES[1]);
    }
    for (const [ply, move] of FOOLS_MATE.entries()) {
      if (ply === 3) {
        await eventually(() => page.locator("#games .last").getAttribute("d"), "M6 6h1v1h-1zM6 4h1v1h-1z");
        await page.setViewportSize(PHONE.viewport);
        await checkFits(board, "class");
        await checkAccessible(board, "class");
        await page.locator("#games a").click();
        await board.expectMoves(...FOOLS_MATE.slice(0, 3));
      }
      await pupils[ply % 2].page.locator("main[data-can-move]").waitFor();
      await pupils[ply % 2].play(move);
    }
    await board.expectMoves(...FOOLS_MATE);

    await page.goto(`${server.address}/class.html`);
    await eventually(() => page.locator("#standings td.detail").allTextContents(),
      [`Won against ${NAMES[0]}`, "Had a bye", "Lost to Pupil 2"]);
    const saving = page.waitForEvent("download");
    await page.locator("[name=results]").click();
    assert.match(readFileSync(await (await saving).path(), "utf8"), /"학생 3","0","1","0"/);
    assert.deepEqual(JSON.parse(server.runBeside(["games", "--json"])), []);
  });
});
