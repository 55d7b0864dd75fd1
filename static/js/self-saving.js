// Settings save themselves through htmx. This covers the cases that htmx leaves silent.

import { all } from "./page.js";

for (const form of all("[data-self-saving]")) {
  const [status] = all(".saved", form);
  for (const failure of ["htmx:sendError", "htmx:responseError"]) {
    form.addEventListener(failure, () => {
      status.textContent = "Not saved. Please try again.";
    });
  }
}

// Someone who types a name and at once presses Play would otherwise leave before it is saved.
let saving = 0;
/** @type {(() => void) | null} */
let heldBack = null;

document.addEventListener("htmx:beforeSend", () => saving++);
document.addEventListener("htmx:afterRequest", () => {
  saving--;
  // After any request that htmx had queued behind this one has begun.
  setTimeout(() => {
    if (saving) return;
    heldBack?.();
    heldBack = null;
  });
});
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (saving && form instanceof HTMLFormElement && form.matches("[method=post]:not([hx-post])")) {
    event.preventDefault();
    heldBack = () => form.requestSubmit(event.submitter);
  }
});
