// A button with `data-opens` opens the dialog that it names.

import { byId, onClick } from "./page.js";

onClick("[data-opens]", ({ dataset }) => {
  /** @type {HTMLDialogElement} */ (byId(dataset.opens ?? "")).showModal();
});
