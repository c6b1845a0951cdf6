// Line icons on a grid of 24.
import { button, svgElement } from "./dom.js";

const PATHS = {
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  games: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  record:
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  save: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2.9-1.2 1.6M12 16.7v.1",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  pass: "M4 16c1-9 13-10 16-1M20.5 9.5L20 15l-5.2-1.5M12 17.5v.1",
  flag: "M6 21V4M6 5c4-3 8 3 13 0v9c-5 3-9-3-13 0",
  draw: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.5 10h7M8.5 14h7",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 9 9 9 9 18M16.5 3c0 9-9 9-9 18",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  first: "M17 6l-6 6 6 6M7 6v12",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M7 6l6 6-6 6M17 6v12",
  enter: "M19 6v7H5M9 9l-4 4 4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20c1-6 13-6 14 0",
  computer: "M7 7h10v10H7zM10 4v3M14 4v3M10 17v3M14 17v3M4 10h3M4 14h3M17 10h3M17 14h3",
  frozen: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4.5L12 7l2.5-2.5M9.5 19.5L12 17l2.5 2.5",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  puzzle: "M4 8h4.5a2.7 2.7 0 1 1 4 0H17v4.5a2.7 2.7 0 1 1 0 4V21H4v-4.5a2.7 2.7 0 1 0 0-4z",
  idea: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  graph: "M3 17l6-7 4 4 8-8",
  progress: "M5 20v-5M12 20V10M19 20V4",
  tick: "M5 12.5l5 5 9-10.5",
  star: "M12 2.5l2.9 6.2 6.8.9-5 4.7 1.3 6.7-6-3.3-6 3.3 1.3-6.7-5-4.7 6.8-.9z",
  analyse: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.2 15.2L20 20",
  comment: "M4 5h16v11h-9l-4 4v-4H4z",
  glyphs: "M6.5 5v9M6.5 19v.1M12 8.2a3.3 3.3 0 1 1 4.9 2.9c-1.1.6-1.6 1.4-1.6 2.9M15.3 19v.1",
  pen: "M5 19L18 6M10 5.5h8.5V14",
  promote: "M12 20V9M7 14l5-5 5 5M5 4h14",
  explorer: "M12 7v13M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2",
  deeper: "M7 6l5 5 5-5M7 13l5 5 5-5",
  fold: "M6 9l6 6 6-6",
  game: "M19 12H5M11 6l-6 6 6 6",
  link: "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1.5-1.5",
  unlink:
    "M17 12.7l2.2-2.2a4 4 0 0 0-5.7-5.7L11.3 7M7 11.3l-2.2 2.2a4 4 0 0 0 5.7 5.7l2.2-2.2M4 4l3 3M17 17l3 3",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c1-6 12-6 13 0M16 5.3a3.5 3.5 0 0 1 0 6.4M18 15.5c2 .7 3.2 2.2 3.5 4.5",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  class: "M3 5h18v11H3zM8 16l-2 5M16 16l2 5M7 9h6M7 12h10",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  danger: "M12 5v9M12 19v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {string} name
 * @returns {name is IconName}
 */
export const hasIcon = (name) => Object.hasOwn(PATHS, name);

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svgElement("svg", attributes, svgElement("path", { d: PATHS[name] }));
}

/**
 * A button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onPress
 */
export function iconButton(name, label, onPress) {
  const attributes = { class: "quiet", "aria-label": label, title: label, "data-command": name };
  return button(attributes, onPress, icon(name));
}
