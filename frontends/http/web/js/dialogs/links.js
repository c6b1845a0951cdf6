// Any links of the host's: one to show or pass on, or cards to print and cut apart.
/** @import { Link, Links } from "../types.js" */
import { copyControls } from "../support/clipboard.js";
import { button, element, svgElement } from "../support/dom.js";
import { icon } from "../support/icons.js";
import { tr } from "../support/words.js";
import { Dialog } from "./dialog.js";

/** The light margin that a camera needs, in modules. */
const MARGIN = 4;

/** @param {Link} link */
function qrCodeOf({ code, code_size: size, title }) {
  const runs = Array.from({ length: size }, (_, y) =>
    [...code.slice(y * size, (y + 1) * size).matchAll(/1+/g)].map(
      ({ index, 0: run }) => `M${index + MARGIN} ${y + MARGIN}h${run.length}v1h-${run.length}z`,
    ),
  );
  const side = size + 2 * MARGIN;
  const label = tr("QR code: {1}", title);
  return svgElement(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label },
    svgElement("path", { d: runs.flat().join("") }),
  );
}

/**
 * @param {Link} link
 * @param {string} address
 */
function cardOf(link, address) {
  const groups = link.token.toUpperCase().match(/.{1,5}(?:.$)?/g) ?? [];
  const words = element(
    "div",
    {},
    element("strong", {}, link.title),
    element("p", {}, tr("Scan this, or open the address and type the code.")),
    element("p", { class: "address" }, address.replace("http://", "")),
    element("code", {}, groups.join(" ")),
  );
  return element("li", {}, qrCodeOf(link), words);
}

/**
 * A dialog cannot run over several pages, so the printer gets a sheet of its own.
 * @param {Dialog} dialog
 * @param {Links} links
 */
function showCards(dialog, { links, address, note }) {
  const cards = () =>
    element("ul", { class: "sign-in-cards" }, ...links.map((link) => cardOf(link, address)));
  const sheet = element("div", { class: "sheet" }, cards());
  document.body.append(sheet);
  dialog.closed.then(() => sheet.remove());
  dialog.body.tabIndex = 0;
  const look = { class: "primary", "data-command": "print", autofocus: true };
  dialog.show(
    [element("p", { class: "description" }, note), cards()],
    [button(look, () => print(), icon("print"), tr("Print"))],
  );
}

/**
 * @param {Dialog} dialog
 * @param {Links} links
 */
function showLink(dialog, { links: [link], note }) {
  const look = { name: "link", readonly: true, rows: 2, "aria-label": tr("Link") };
  const address = element("textarea", look, link.url);
  address.addEventListener("click", () => address.select());
  const done = dialog.submitButton(tr("Done"), () => dialog.close());
  done.autofocus = true;
  dialog.element.className = "narrow link";
  dialog.show(
    [
      element("figure", {}, qrCodeOf(link), element("figcaption", {}, link.title)),
      address,
      element("p", { class: "description" }, note),
    ],
    [...copyControls(address), done],
  );
}

/**
 * @param {Links} links
 * @returns {Promise<void>} once the dialog is closed, and the page has forgotten them
 */
export async function showLinks(links) {
  if (Dialog.isOpen(links.name)) return;
  const dialog = new Dialog(links.name, links.title);
  (links.name === "cards" || links.links.length > 1 ? showCards : showLink)(dialog, links);
  await dialog.closed;
}
