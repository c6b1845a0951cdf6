// The web board, as a player sees and handles it.
import { eventually } from "./patience.js";

const DRAG_STEPS = 4;

export class BoardPage {
  constructor(page) {
    this.page = page;
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  dialog(name) {
    return this.page.locator(`dialog[data-dialog=${name}]`);
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async ready() {
    await this.page.locator("main[data-connection=open]").waitFor();
  }

  async open(address) {
    await this.page.goto(address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Presses an action of the menu, also one for which its toolbar has no room. */
  async command(name) {
    const button = this.page.locator(`.toolbar > [data-command=${name}]`);
    await button.waitFor({ state: "attached" });
    if (await button.isVisible()) return button.click();
    await button.locator("..").locator("[data-command=more]").click();
    await this.dialog("more").locator(`[data-command=${name}]`).click();
    await this.dialog("more").waitFor({ state: "detached" });
  }

  async openDialog(name) {
    await this.command(name);
    await this.dialog(name).and(this.page.locator(":not([aria-busy=true])")).waitFor();
    return this.dialog(name);
  }

  async closeDialog() {
    await this.page.keyboard.press("Escape");
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  /** Takes the labels of the choices to make. */
  async newGame(...choices) {
    const dialog = await this.openDialog("new");
    for (const choice of choices) await dialog.getByText(choice, { exact: true }).click();
    await dialog.locator("[type=submit]").click();
    await dialog.waitFor({ state: "detached" });
  }

  /** Reads the link that a dialog shows, and closes it. */
  async takeLink(name) {
    const dialog = this.dialog(name);
    const link = await dialog.locator("[name=link]").inputValue();
    await this.button("Done", dialog).click();
    await dialog.waitFor({ state: "detached" });
    return link;
  }

  async giveName(form, name) {
    await this.dialog(form).getByLabel("Name").fill(name);
    await this.press("Enter");
    await this.dialog(form).waitFor({ state: "detached" });
  }

  async analyse() {
    await this.command("analyse");
    await this.page.locator("main[data-card=analysis]").waitFor();
  }

  async choosePgnFile(content) {
    const dialog = await this.openDialog("open");
    const file = { name: "games.pgn", mimeType: "application/x-chess-pgn", buffer: Buffer.from(content) };
    await dialog.locator("[type=file]").setInputFiles(file);
    return dialog;
  }

  async centreOf(square) {
    const { x, y, width, height } = await this.square(square).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(...squares) {
    for (const square of squares) {
      const { x, y } = await this.centreOf(square);
      await this.page.mouse.click(x, y);
    }
  }

  async tap(...squares) {
    for (const square of squares) {
      const { x, y } = await this.centreOf(square);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /** `whileHeld` runs with the piece over its goal. */
  async drag(from, to, whileHeld, button = "left") {
    const [start, end] = [await this.centreOf(from), await this.centreOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y, { steps: DRAG_STEPS });
    await whileHeld?.();
    await this.page.mouse.up({ button });
  }

  draw(from, to) {
    return this.drag(from, to, undefined, "right");
  }

  /** Playwright can only tap, so the finger is moved through Chromium's own protocol. */
  async dragByTouch(from, to) {
    const [start, end] = [await this.centreOf(from), await this.centreOf(to)];
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (let step = 0; step <= DRAG_STEPS; step++) {
      const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / DRAG_STEPS;
      await touch(step ? "touchMove" : "touchStart", { x: along("x"), y: along("y") });
    }
    await touch("touchEnd");
    await session.detach();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types moves in SAN, each once the one before is listed. */
  async play(...moves) {
    for (const move of moves) {
      const before = await this.moves();
      await this.page.locator("#typed-move").fill(move);
      await this.press("Enter");
      await eventually(async () => (await this.moves())[before.length], move);
    }
    await this.page.locator("#typed-move").blur();
  }

  /** Presses one of the card's buttons, by its name. */
  ask(name) {
    return this.page.locator(`[data-button=${name}]`).click();
  }

  /** Each is like "e2e4". */
  expectArrows(...arrows) {
    const drawn = this.page.locator("[data-arrow]");
    return eventually(() => drawn.evaluateAll((shapes) => shapes.map((shape) => shape.dataset.arrow)), arrows);
  }

  moves() {
    return this.page.locator("#moves [data-ply]").allTextContents();
  }

  expectMoves(...moves) {
    return eventually(() => this.moves(), moves);
  }

  /** `piece` is like "white pawn", or null. */
  expectPiece(square, piece) {
    return eventually(() => this.square(square).getAttribute("data-piece"), piece);
  }

  expectText(selector, text) {
    return eventually(() => this.page.locator(selector).textContent(), text);
  }

  /** Exactly these squares have the mark (last_to, check…) or the hint (picked, dot, ring…). */
  expectMarked(mark, ...squares) {
    const marked = this.page.locator(`[data-marks~=${mark}], [data-hints~=${mark}]`);
    const read = () => marked.evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());
    return eventually(read, squares.sort());
  }

  /** Waits for the animations that have an end. */
  settle() {
    return this.page.evaluate(() => Promise.allSettled(document.getAnimations()
      .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
      .map((animation) => animation.finished)).then(() => {}));
  }
}
