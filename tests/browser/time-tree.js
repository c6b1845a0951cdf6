// time-tree.js ADDRESS: the browser's half of tests/bench/web_tree.py.
import { BoardPage } from "./support/board-page.js";
import { WIDE, launchChromium } from "./support/suite.js";

const COUNTS = { step: 100, jump: 50, edit: 7 };

/** In the page: from the input until the move list has changed and all is laid out. */
async function timeOne([kind, index]) {
  const list = document.querySelector("#moves");
  const press = (key, ctrlKey) => document.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey }));
  const moves = kind === "jump" && list.querySelectorAll(".variation button");
  const inputs = {
    step: () => press("ArrowLeft"),
    jump: () => moves[((index + 1) * 7919) % moves.length].click(),
    edit: () => (index % 2 ? press("z", true) : press("Delete")),
  };
  const changed = new Promise((resolve) => {
    const watched = kind === "edit" ? { childList: true } : { attributeFilter: ["aria-current"] };
    new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(list, { ...watched, subtree: true });
  });
  const start = performance.now();
  inputs[kind]();
  await changed;
  list.getBoundingClientRect();
  const time = performance.now() - start;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return time;
}

const browser = await launchChromium();
const page = await browser.newPage(WIDE);
const board = new BoardPage(page);
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });
const cpuSeconds = async () =>
  (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

await page.goto(process.argv[2]);
await page.locator("#moves .variation").first().waitFor();
if (await board.dialog("welcome").count()) await board.closeDialog();
await board.analyse();
await page.locator("[role=switch]").click();
await page.locator("#gauge").waitFor({ state: "hidden" });
console.log(`${await page.locator("#moves button").count()} nodes, with the engine off`);

for (const [kind, count] of Object.entries(COUNTS)) {
  const before = await cpuSeconds();
  const times = [];
  while (times.length < count) times.push(await page.evaluate(timeOne, [kind, times.length]));
  const cpu = (1000 * ((await cpuSeconds()) - before)) / count;
  times.sort((one, other) => one - other);
  console.log(`${kind}: median ${times[count >> 1].toFixed(1)} ms, worst ${times.at(-1).toFixed(1)} ms;`,
    `the page's thread, with painting, ${cpu.toFixed(1)} ms of CPU`);
}
await browser.close();
