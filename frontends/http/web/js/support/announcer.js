// What screen readers say aloud.
import { element } from "./dom.js";

const KEPT_LINES = 4;

export const announcer = element("div", { id: "announcer", class: "unseen", role: "log" });

/** @param {...(string | false | undefined)} sentences */
export function announce(...sentences) {
  const text = sentences.filter(Boolean).join(" ");
  if (text) announcer.append(element("p", {}, text));
  if (announcer.childElementCount > KEPT_LINES) announcer.firstElementChild?.remove();
}
