// Waiting for a condition, never for a time.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

export const PATIENCE_MS = 1000 * Number(process.env.ROOKERY_PATIENCE ?? 60);
const POLL_MS = 15;

/** Reads until the value equals `expected`, or matches it if that is a RegExp. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    try {
      return check(value, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(POLL_MS);
  }
}
