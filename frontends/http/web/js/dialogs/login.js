// What a stranger sees: a place to type the code on a card, or the owner's token.
import { isRefusal, logIn, signIn } from "../state/api.js";
import { element } from "../support/dom.js";
import { tr } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { VERBATIM, labelled } from "./fields.js";

/** @type {Promise<void> | null} requests that are refused together share one dialog */
let asking = null;

/** @param {string} typed a card's code, in which no letter looks like a digit; or a whole link */
function codeIn(typed) {
  const bare = typed.replace(/^.*#token=/, "").replace(/[\s\p{Pd}]/gu, "");
  const code = bare.toLowerCase().replaceAll("o", "0").replace(/[il]/g, "1");
  return /^[0-9a-z]{26}$/.test(code) ? code : undefined;
}

/** @param {Promise<unknown>} attempt */
const isAccepted = (attempt) =>
  attempt.then(
    () => true,
    (error) => (isRefusal(error) ? false : Promise.reject(error)),
  );

/** @param {string} typed */
async function enter(typed) {
  const code = codeIn(typed);
  if (code && (await isAccepted(signIn(code)))) return;
  if (await isAccepted(logIn(typed).then(() => signIn()))) return;
  throw new Error(tr("That code or token is not right. Check it, or ask for a new link."));
}

/** @param {boolean} lapsed whether a link was tried, and refused */
function showLogin(lapsed) {
  const title = lapsed ? tr("This link no longer works") : tr("Welcome to Rookery");
  const dialog = new Dialog("login", title, false);
  const token = element("input", { name: "token", required: true, ...VERBATIM });
  const submit = dialog.submitButton(tr("Sign in"), async () => {
    await enter(token.value);
    dialog.close();
  });
  const how = tr("Ask whoever runs this server for your link, or type the code on your card.");
  const own = tr("If the server is yours, open the link that it printed when it last started, or type its http.token.");
  dialog.show(
    [
      element("img", { src: "/icon.svg", alt: "" }),
      element("p", {}, how),
      labelled(tr("Code or token"), token),
      element("p", { class: "description" }, own),
    ],
    [submit],
  );
  return dialog.closed;
}

/** @param {boolean} lapsed */
export function askForToken(lapsed) {
  asking ??= showLogin(lapsed).finally(() => (asking = null));
  return asking;
}
