// The browser's Back closes a dialog. For that, the first dialog adds a step to the history.

const UNDER_DIALOG = "under a dialog";

/** The page is on the added step. */
let guarded = false;
/** Its address, which may have changed since the step was added. */
let address = "";

const openDialogs = () => [...document.querySelectorAll("dialog")].filter(({ open }) => open);

export function guardAgainstBack() {
  if (guarded) return;
  guarded = true;
  history.replaceState(UNDER_DIALOG, "");
  history.pushState(null, "");
}

/** @param {string} place in place of the present address, with no step in the history */
export function rewriteAddress(place) {
  address = `#${place}`;
  history.replaceState(null, "", address);
}

addEventListener("popstate", ({ state }) => {
  guarded = false;
  if (state !== UNDER_DIALOG) return;
  history.replaceState(null, "", address);
  const dialogs = openDialogs();
  const top = dialogs.at(-1);
  if (!top || top.getAttribute("closedby") === "none") return history.back();
  top.close();
  if (dialogs.length > 1) guardAgainstBack();
});
