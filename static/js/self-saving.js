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
/** @type {HTMLFormElement | null} */
let heldBack = null;

document.addEventListener("htmx:beforeSend", () => saving++);
document.addEventListener("htmx:afterRequest", () => {
  saving--;
  // After any request that htmx had queued behind this one has begun.
  setTimeout(() => saving || heldBack?.submit());
});
document.addEventListener("submit", (event) => {
  if (saving && event.target instanceof HTMLFormElement && event.target.method === "post") {
    event.preventDefault();
    heldBack = event.target;
  }
});
window.addEventListener("pagehide", () => {
  heldBack = null;
});
