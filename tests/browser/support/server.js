// The built program, serving on loopback from a home of its own.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PATIENCE_MS } from "./patience.js";

const PROGRAM = process.env.ROOKERY ?? fileURLToPath(new URL("../../../build/rookery", import.meta.url));

function environment(home) {
  const kept = Object.entries(process.env).filter(([name]) => !/^(LC_|LANG|XDG_)/.test(name));
  return { ...Object.fromEntries(kept), HOME: home, LANG: "C.UTF-8" };
}

export class Server {
  #home = mkdtempSync(join(tmpdir(), "rookery-"));
  #options;
  #process;
  #ended;
  #log = "";
  address;

  constructor(options, lessons = {}) {
    this.#options = options;
    const folder = join(this.#home, ".config/rookery/lessons");
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(lessons)) writeFileSync(join(folder, name), text);
  }

  /** Takes a free port the first time, and the same one after that. */
  async start() {
    const port = this.address ? new URL(this.address).port : 0;
    const options = ["--frontend", "http", "--set", `http.port=${port}`, ...this.#options];
    this.#process = spawn(PROGRAM, options, { cwd: this.#home, env: environment(this.#home) });
    this.#process.stderr.on("data", (text) => (this.#log += text));
    this.#ended = once(this.#process, "close");
    const greeting = once(this.#process.stdout, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const [said] = await Promise.race([greeting, this.#ended]);
    this.address = /listening on (\S+)/.exec(said)?.[1];
    assert.ok(this.address, `the server did not start:\n${this.#log}`);
  }

  /** Runs a second program on the same store, and types these lines into it. */
  runBeside(options, ...lines) {
    const input = lines.map((line) => `${line}\n`).join("");
    return execFileSync(PROGRAM, options, { cwd: this.#home, env: environment(this.#home), input, timeout: PATIENCE_MS });
  }

  /** With 0, every write to a file fails, as on a full disk. */
  limitFileSize(bytes) {
    execFileSync("prlimit", [`--pid=${this.#process.pid}`, `--fsize=${bytes}:`]);
  }

  /** A crash, or a sanitizer's finding, shows in the exit status. */
  async stop() {
    this.#process.kill("SIGTERM");
    const lastResort = setTimeout(() => this.#process.kill("SIGKILL"), PATIENCE_MS);
    const [status, signal] = await this.#ended.finally(() => clearTimeout(lastResort));
    assert.equal(status, 0, `the server ended with ${signal ?? status}:\n${this.#log}`);
  }

  async discard() {
    await this.stop().finally(() => rmSync(this.#home, { recursive: true }));
  }
}
