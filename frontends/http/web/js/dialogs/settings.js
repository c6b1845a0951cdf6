// Language, theme, the showing of legal moves, and the coach.
/** @import { Table } from "../state/table.js" */
/** @import { Launch } from "../types.js" */
import { prefer, preferences } from "../state/preferences.js";
import { element } from "../support/dom.js";
import { LANGUAGES, tr } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { ChoiceField, toggle } from "./fields.js";

export function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme ?? "auto";
}

/**
 * @param {Table} table
 * @param {Launch} launch
 * @param {() => void} onChange
 */
export async function showSettings(table, launch, onChange) {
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

  const legal = preferences.showMoves ?? launch.settings.show_moves;
  const showMoves = toggle("show_moves", tr("Show legal moves"), legal, (on) => {
    prefer({ showMoves: on });
    onChange();
  });
  const coached = preferences.coach ?? launch.settings.coach;
  const coach = toggle("coach", tr("Coach: warn me of a blunder"), coached, (on) => {
    prefer({ coach: on });
    table.tellCoach();
  });

  dialog.show(
    [language.element, theme.element, element("div", {}, showMoves, coach)],
    [dialog.submitButton(tr("Done"), () => dialog.close())],
  );
  await dialog.closed;

  // Every text changes, the server's too, and a reload loses nothing.
  if (language.value === spoken) return;
  prefer({ language: language.value });
  location.reload();
}
