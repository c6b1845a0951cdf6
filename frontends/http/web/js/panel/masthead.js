// The top of the page: the menu, and whose board this is.
/** @import { Table } from "../state/table.js" */
/** @import { Action } from "../types.js" */
import { signOutAction } from "../menu/menu.js";
import { identity } from "../state/identity.js";
import { button, element, setAttributes, setText } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";

const USUAL_PROFILE = "default";

/**
 * @param {Table} table
 * @param {(action: Action) => unknown} press
 */
function makeProfileButton(table, press) {
  const name = element("span");
  const profiles = () => table.shown.view.menu.find((action) => action.name === "profiles");
  const open = () => press(profiles() ?? signOutAction());
  const node = button({ id: "profile", class: "quiet" }, open, icon("person"), name);
  table.listen(() => {
    const { caller, profile = USUAL_PROFILE } = identity;
    setText(name, profile);
    const hidden = caller !== "profile" && profile === USUAL_PROFILE;
    setAttributes(node, { hidden, "aria-label": tr("Profile: {1}", profile) });
  });
  return node;
}

/**
 * @param {Table} table
 * @param {(action: Action) => unknown} press
 * @param {HTMLElement} menu
 */
export function makeMasthead(table, press, menu) {
  const logo = element("img", { src: "/icon.svg", alt: "" });
  return element(
    "header",
    { class: "masthead" },
    element("h1", {}, logo, element("span", {}, "Rookery")),
    makeProfileButton(table, press),
    element("nav", { "aria-label": tr("Menu") }, menu),
  );
}
