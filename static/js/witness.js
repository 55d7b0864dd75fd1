// Noting the cards on the screen, so that a check can rest on what the player really saw.

import { all, byId } from "./page.js";

/**
 * @param {import("./notebook.js").Notebook} notebook
 * @param {import("./screen.js").Table} table
 */
export function noteShownCards(notebook, table) {
  if (!table.hand) return;
  /** @type {import("./notebook.js").Shown} */
  const shown = { dealer: [byId("table").dataset.dealer ?? ""] };
  for (const place of all("#table [data-from]")) {
    const from = place.dataset.from ?? "";
    const cards = all("[data-card]", place).map((card) => card.dataset.card ?? "");
    shown[from] = [...(shown[from] ?? []), ...cards];
  }
  notebook.note(table.hand, shown);
}
