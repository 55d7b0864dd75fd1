// A phone's keyboard leaves a space after a word, and a seed with one deals other cards.

import { byId } from "./page.js";

const field = /** @type {HTMLInputElement} */ (byId("practice-seed"));

field.form?.addEventListener("submit", () => {
  // A seed that came in an address is as it is, spaces and all.
  if (field.value !== field.defaultValue) field.value = field.value.trim();
});
