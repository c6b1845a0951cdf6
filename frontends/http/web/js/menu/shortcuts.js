// The actions' keys, which work anywhere but in a field or a dialog.
/** @import { Action } from "../types.js" */

/** The browser keeps these for itself. */
const RESERVED = /^(<alt>|<control>(<shift>)?[b-df-lnp-rtw]$|f\d+$)/;

/** @type {Record<string, string | undefined>} beside the host's, many of which are reserved */
const OWN_KEYS = {
  ...{ first: "Home", back: "Page_Up Left", next: "Page_Down Right", last: "End" },
  ...{ "previous-variation": "Up", "next-variation": "Down", cut: "Delete" },
  ...{ analyse: "a", comment: "c", pen: "d", explorer: "e", flip: "f", engine: "l" },
};

/**
 * As a shortcut is written, in lower case and without "_".
 * @param {KeyboardEvent} event
 */
function chordOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  // A Korean keyboard has other letters on the same keys.
  const name = /^[a-z]/i.test(key) ? key.replace("Arrow", "") : code.replace("Key", "");
  const held = [altKey && "<alt>", (ctrlKey || metaKey) && "<control>", shiftKey && "<shift>"];
  return [...held.filter(Boolean), name.toLowerCase()].join("");
}

/** @param {Action} action */
function chordsOf({ name, shortcut }) {
  const all = `${OWN_KEYS[name] ?? ""} ${shortcut}`;
  return all.toLowerCase().replaceAll("_", "").split(" ").filter(Boolean);
}

/**
 * @param {() => Action[]} actions
 * @param {(action: Action) => unknown} press
 */
export function listenToShortcuts(actions, press) {
  document.addEventListener("keydown", (event) => {
    const busy = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
    const chord = chordOf(event);
    if (busy || event.defaultPrevented || RESERVED.test(chord)) return;
    const action = actions().find((each) => chordsOf(each).includes(chord));
    if (!action) return;
    event.preventDefault();
    // A step may be pressed before the position that would enable it has arrived.
    if (action.enabled || action.kind === "board") press(action);
  });
}
