// Language, theme, and whether legal moves are shown.
/** @import { Launch } from "../types.js" */
import { prefer, preferences } from "../state/preferences.js";
import { element } from "../support/dom.js";
import { LANGUAGES, tr } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { ChoiceField } from "./fields.js";

export function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme ?? "auto";
}

/**
 * @param {Launch} launch
 * @param {() => void} onChange
 */
export async function showSettings(launch, onChange) {
  const dialog = new Dialog("settings", tr("Settings"));
  const automatic = { name: "auto", title: tr("Automatic") };
  const spoken = preferences.language ?? launch.language;
  const language = new ChoiceField("language", tr("Language")).offer(
    [automatic, ...LANGUAGES],
    spoken,
  );

  const themes = [
    automatic,
    { name: "light", title: tr("Light") },
    { name: "dark", title: tr("Dark") },
  ];
  const theme = new ChoiceField("theme", tr("Theme"), (name) => {
    prefer({ theme: name });
    applyTheme();
  }).offer(themes, preferences.theme ?? "auto");

  const checked = preferences.showMoves ?? launch.settings.show_moves;
  const showMoves = element("input", { type: "checkbox", name: "show_moves", checked });
  showMoves.addEventListener("change", () => {
    prefer({ showMoves: showMoves.checked });
    onChange();
  });

  dialog.show(
    [
      language.element,
      theme.element,
      element("label", { class: "switch" }, showMoves, tr("Show legal moves")),
    ],
    [dialog.submitButton(tr("Done"), () => dialog.close())],
  );
  await dialog.closed;

  // Every text changes, the server's too, and a reload loses nothing.
  if (language.value === spoken) return;
  prefer({ language: language.value });
  location.reload();
}
