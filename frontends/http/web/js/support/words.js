// The page's language, and its own texts in that language.

const LANGUAGES = ["en", "ko"];

/** @type {Map<string, string>} */
let catalog = new Map();

export const language = () => document.documentElement.lang;

/** @param {string} [wanted] a language, or "auto" for the browser's */
export function languageFor(wanted = "auto") {
  const tags = [wanted, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return tags.find((tag) => LANGUAGES.includes(tag)) ?? "en";
}

/** @param {string} [wanted] */
export async function useLanguage(wanted) {
  const name = languageFor(wanted);
  if (name === language()) return;
  const reply = name === "en" ? null : await fetch(`/locale/${name}/web.json`).catch(() => null);
  catalog = new Map(reply?.ok ? Object.entries(await reply.json()) : []);
  document.documentElement.lang = name;
}

/**
 * Translates `english`, and puts the values in place of {1}, {2}…
 * @param {string} english
 * @param {...(string | number)} values
 */
export function tr(english, ...values) {
  const text = catalog.get(english) ?? english;
  return text.replace(/\{(\d)\}/g, (_, place) => String(values[place - 1]));
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
