// Noting what is on the screen, so that a check can rest on what the player really saw.

import { nameOfCommitment } from "./notebook.js";
import { all, byId } from "./page.js";

/** @typedef {import("./screen.js").Table} Table */

export class Witness {
  /** The hand that the player has been watching being played, on this line, without a break. */
  #watching = 0;
  #notebook;

  /** @param {import("./notebook.js").Notebook} notebook */
  constructor(notebook) {
    this.#notebook = notebook;
  }

  lookAway() {
    this.#watching = 0;
  }

  /**
   * @param {Table} table
   * @param {boolean} live whether it came over the socket, so the server knows that we are here
   */
  see(table, live) {
    const { asked, standing } = table.terms;
    if (asked) this.#notebook.noteAsked(nameOfCommitment(asked.fromHand, asked.pledges));
    if (!table.hand) return;
    this.#notebook.noteStanding(standing.map((c) => nameOfCommitment(c.fromHand, c.pledges)));
    this.#notebook.note(table.hand, shownOn(table));

    if (!live || table.missedTurns) this.lookAway();
    else if (["discard", "play"].includes(table.phase)) {
      if (this.#watching && table.hand === this.#watching + 1) {
        this.#notebook.noteWatching(table.hand);
      }
      this.#watching = table.hand;
    }
  }
}

/** @param {Table} table */
function shownOn({ hand, terms }) {
  /** @type {import("./notebook.js").Shown} */
  const shown = {
    dealer: [byId("table").dataset.dealer ?? ""],
    house: terms.standing
      .filter(({ fromHand }) => fromHand <= hand)
      .slice(-1)
      .map((c) => c.house),
  };
  // Only with the whole show on the table is the board that of this hand's end.
  if (all("#counts[data-settled]").length) {
    const holes = all(".streets .peg").map((peg) => Number(peg.dataset.hole));
    const bySide = holes.flatMap((hole, n) => (n % 2 ? Math.max(holes[n - 1], hole) : []));
    shown.scores = [bySide.join("–")];
  }
  for (const place of all("#table [data-from]")) {
    const from = place.dataset.from ?? "";
    const cards = all("[data-card]", place).map((card) => card.dataset.card ?? "");
    shown[from] = [...(shown[from] ?? []), ...cards];
  }
  return shown;
}
