// Settings save themselves through htmx. This covers the cases that htmx leaves silent.

import { all } from "./page.js";

let saving = 0;
/** @type {((value: void) => void)[]} */
const waiting = [];

/** @returns {Promise<void>} once no setting is on its way to the server */
export function allSaved() {
  return saving ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve();
}

for (const form of all("[data-self-saving]")) {
  const [status] = all(".saved", form);
  // Only these are saved: the rest may have been changed since, in another tab.
  const changed = new Set();
  /** @type {string[]} */
  let onTheirWay = [];

  // In the capture phase, so as to come before htmx.
  for (const type of ["input", "change"]) {
    form.addEventListener(
      type,
      ({ target }) => changed.add(/** @type {HTMLInputElement} */ (target).name),
      { capture: true },
    );
  }

  form.addEventListener("htmx:configRequest", (event) => {
    onTheirWay = [...changed];
    changed.clear();
    const { formData } = /** @type {CustomEvent<{formData: FormData}>} */ (event).detail;
    formData.set("only", onTheirWay.join(" "));
  });

  form.addEventListener("htmx:beforeSend", () => saving++);

  form.addEventListener("htmx:afterRequest", (event) => {
    const { xhr } = /** @type {CustomEvent<{xhr: XMLHttpRequest}>} */ (event).detail;
    if (xhr.status !== 200) for (const name of onTheirWay) changed.add(name);
    if (![200, 422].includes(xhr.status)) status.textContent = "Not saved. Please try again.";
    saving--;
    // After any request that htmx had queued behind this one has begun.
    setTimeout(() => {
      if (!saving) for (const resolve of waiting.splice(0)) resolve();
    });
  });
}
