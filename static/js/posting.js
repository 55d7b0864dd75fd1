// A form that leaves the page is sent once, and only when it can arrive. Left to itself, a browser
// would send it at every tap, and on a broken line put its own error page in place of ours.

import { notify } from "./page.js";
import { canReachTheSite, UNREACHABLE } from "./reach.js";
import { allSaved } from "./self-saving.js";

// If the page is still here after this long, its player has stopped it leaving.
const LEAVES_WITHIN_MS = 10_000;

let isLeaving = false;

/** @param {boolean} leaving */
function setLeaving(leaving) {
  isLeaving = leaving;
  document.body.classList.toggle("leaving", leaving);
}

/**
 * As `requestSubmit` would, which Safari 15 lacks.
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 */
function submitWith(form, button) {
  const { action } = form;
  const pressed = Object.assign(document.createElement("input"), {
    type: "hidden",
    name: button?.name ?? "",
    value: button?.value ?? "",
  });
  form.append(pressed);
  form.action = button?.getAttribute("formaction") ?? action;
  form.submit();
  form.action = action;
  pressed.remove();
}

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("[method=post]:not([hx-post])")) return;
  event.preventDefault();
  if (isLeaving) return;
  setLeaving(true);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  // Someone who types a name and at once presses Play would otherwise leave before it is saved.
  const [reachable] = await Promise.all([canReachTheSite(), allSaved()]);
  if (reachable) {
    submitWith(form, button);
    setTimeout(() => setLeaving(false), LEAVES_WITHIN_MS);
  } else {
    setLeaving(false);
    notify(UNREACHABLE);
  }
});

// Safari brings a page back whole on Back, with the games and settings that it had then.
window.addEventListener("pageshow", async ({ persisted }) => {
  setLeaving(false);
  const goesStale = document.querySelector("[data-self-saving]");
  if (persisted && goesStale && (await canReachTheSite())) location.reload();
});

// Back or Reload, to a page that answered a form, would offer to send the form again.
const { instead } = document.body.dataset;
if (instead) history.replaceState(null, "", instead);
