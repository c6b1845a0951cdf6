// One Chromium for each file of tests, and a new server and browser profile for each test.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { chromium } from "playwright-core";
import { BoardPage } from "./board-page.js";
import { PATIENCE_MS } from "./patience.js";
import { Server } from "./server.js";

export const TWO_PEOPLE = ["--opponent", "human"];
export const NO_ENGINE = [...TWO_PEOPLE, "--set", "analysis.lines=0"];
export const WIDE = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const PROMOTION = [...TWO_PEOPLE, "--fen", "8/P6p/7k/8/8/8/8/K7 w - - 0 1"];
export const FROZEN = [...TWO_PEOPLE, "--variant", "ultima", "--fen", "7k/8/8/4i3/3W4/8/8/K7 w - - 0 1"];
export const FOOLS_MATE = ["f3", "e5", "g4", "Qh4#"];

const DESKTOP = { viewport: { width: 1100, height: 720 }, locale: "en-GB", reducedMotion: "reduce" };
const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

// Each test opens a window, and the first two would load pages of their own for its address bar.
// This list replaces Playwright's, so the rest repeats those that bear on input, reloads or the network.
const UNWANTED_FEATURES = `--disable-features=${[
  "WebUIOmniboxPopup", "WebUIOmniboxAimPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync", "BoundaryEventDispatchTracksNodeRemoval", "PaintHolding",
  "RenderDocument", "DestroyProfileOnBrowserClose", "DialMediaRouteProvider", "MediaRouter",
  "GlobalMediaControls", "HttpsUpgrades", "LensOverlay", "OptimizationHints", "Translate",
]}`;

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.ROOKERY_CHROMIUM ?? onPath.find(existsSync) ??
    assert.fail("Install chromium, or set ROOKERY_CHROMIUM to its path.");
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: [LOOPBACK_ONLY, UNWANTED_FEATURES] });

async function collectErrors(page, errors) {
  page.on("console", (message) =>
    message.type() === "error" && errors.push(`${message.text()} at ${message.location().url}`));
  page.on("pageerror", (error) => errors.push(error.stack));
  await page.addInitScript(() => addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`)));
}

async function visit(browser, server, { device, welcome, login, expectedErrors }, body) {
  const [errors, contexts] = [[], []];
  async function boardIn(context) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await collectErrors(page, errors);
    return new BoardPage(page);
  }
  async function newDevice(options) {
    contexts.push(await browser.newContext({ ...DESKTOP, ...options }));
    return boardIn(contexts.at(-1));
  }
  const unexpected = () => errors.filter((error) => !expectedErrors?.test(error));
  const board = await newDevice(device);
  const { page } = board;
  try {
    await page.goto(server.address);
    if (!login) await board.ready();
    if (!welcome && (await board.dialog("welcome").count())) await board.closeDialog();
    await body({ board, page, server, newDevice, newTab: () => boardIn(page.context()) });
    assert.deepEqual(unexpected(), []);
  } catch (error) {
    for (const text of unexpected()) console.error(text);
    throw error;
  } finally {
    for (const context of contexts) await context.close();
  }
}

/**
 * `define` gets `test(title, setup, body)`, and `body` gets `{ board, page, server }`.
 * It also gets `newDevice(options)` and `newTab()`, which each give a further board with no page yet.
 * Any error in the browser's console fails the test. `setup` may have:
 *   options         the server's command line; two people by default
 *   lessons         the texts of the user's own lesson files, by name
 *   device          Playwright's options for the browser
 *   welcome, login  true to begin at that dialog
 *   expectedErrors  a RegExp for the failed requests that the test provokes
 */
export function suite(name, define) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await launchChromium();
    });
    after(() => browser?.close());
    define((title, setup, body) => it(title, async () => {
      const server = new Server(setup.options ?? TWO_PEOPLE, setup.lessons);
      try {
        await server.start();
        await visit(browser, server, setup, body);
      } finally {
        await server.discard();
      }
    }));
  });
}
