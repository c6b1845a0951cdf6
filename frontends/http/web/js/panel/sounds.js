// Plays the sounds that the server chooses and makes. Where there is no audio, nothing happens.
/** @import { Table } from "../state/table.js" */
/** @import { Side, State } from "../types.js" */
import { settings } from "../state/preferences.js";

const SIDES = /** @type {const} */ (["white", "black"]);

/** @type {AudioContext | undefined} */
let audio;

/** @type {Map<string, Promise<AudioBuffer>>} */
const waves = new Map();

const wanted = () => settings()["ui.sounds"] === "true";

/** A browser lets a page sound only from a touch or a key on. */
function wake() {
  if (!wanted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/**
 * @param {AudioContext} context
 * @param {string} name
 */
async function readWave(context, name) {
  const answer = await fetch(`/sounds/${name}.wav`);
  return context.decodeAudioData(await answer.arrayBuffer());
}

/** @param {string} name */
async function play(name) {
  if (!audio || !wanted()) return;
  try {
    if (!waves.has(name)) waves.set(name, readWave(audio, name));
    const source = new AudioBufferSourceNode(audio, { buffer: await waves.get(name) });
    source.connect(audio.destination);
    // What was begun while it is suspended would all sound at once later.
    if (audio.state === "running") source.start();
  } catch {
    waves.delete(name);
  }
}

/** @param {Table} table */
export function playSounds(table) {
  for (const gesture of ["click", "pointerup", "keydown"])
    document.addEventListener(gesture, wake, { capture: true });
  /** @type {State | undefined} */
  let heard;
  let alarm = 0;
  /** @type {Set<Side>} since their last warning */
  const hadTime = new Set();
  table.listen(() => {
    const { id, view, clock, received } = table.latest;
    if (id !== heard?.id) hadTime.clear();
    else if (view.sound.count > heard.view.sound.count) play(view.sound.name);
    if (clock && table.latest !== heard)
      for (const side of SIDES) if (clock[side] > view.clock_low) hadTime.add(side);
    heard = table.latest;

    clearTimeout(alarm);
    const side = clock?.running;
    if (!view.sound.alarm || !side || !hadTime.has(side)) return;
    const wait = clock[side] - (performance.now() - received) - view.clock_low;
    alarm = setTimeout(() => hadTime.delete(side) && play("low-time"), wait);
  });
}
