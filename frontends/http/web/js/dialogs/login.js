// Asks for the server's token, and trades it for a cookie.
import { logIn } from "../state/api.js";
import { element } from "../support/dom.js";
import { tr } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { labelled } from "./fields.js";

/** @type {Promise<void> | null} requests that are refused together share one dialog */
let asking = null;

function showLogin() {
  const dialog = new Dialog("login", tr("Log in to Rookery"), false);
  const token = element("input", {
    type: "password",
    name: "token",
    required: true,
    autocomplete: "current-password",
  });
  const submit = dialog.submitButton(tr("Log in"), async () => {
    token.select();
    await logIn(token.value);
    dialog.close();
  });
  const why = element(
    "p",
    {},
    tr("Enter the token that this server was started with (http.token)."),
  );
  dialog.show([why, labelled(tr("Token"), token)], [submit]);
  return dialog.closed;
}

export function askForToken() {
  asking ??= showLogin().finally(() => (asking = null));
  return asking;
}
