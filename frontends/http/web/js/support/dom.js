// Builds elements. A string always becomes a text node, so nobody's text can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * True sets an attribute with no value; false and undefined remove it.
 * @param {Element} node
 * @param {Attributes} attributes
 */
export function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
}

/**
 * Replaces what is in `node`, leaving out empty children.
 * @param {Element} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * As `fill`, and a new button takes over the focus from one of its name.
 * @param {Element} node
 * @param {HTMLButtonElement[]} buttons
 */
export function fillButtons(node, buttons) {
  const focused = node.querySelector(":focus")?.getAttribute("name");
  fill(node, ...buttons);
  buttons.find(({ name }) => name === focused)?.focus({ preventScroll: true });
}

/**
 * As `fill`, but a child that stays is not moved, and so keeps the focus.
 * @param {Element} node
 * @param {Element[]} children
 */
export function arrange(node, children) {
  const kept = new Set(children);
  for (const child of [...node.children]) if (!kept.has(child)) child.remove();
  let next = node.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else node.insertBefore(child, next);
  }
}

/**
 * Leaves equal text alone, so that a live region does not repeat itself.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  fill(node, ...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(node, attributes);
  fill(node, ...children);
  return node;
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} onPress
 * @param {...Child} children
 */
export function button(attributes, onPress, ...children) {
  const node = element("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => node.ariaDisabled === "true" || onPress());
  return node;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} node
 * @param {boolean} enabled
 */
export function setEnabled(node, enabled) {
  setAttributes(node, { "aria-disabled": String(!enabled) });
  return node;
}
