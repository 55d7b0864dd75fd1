// The badge at the table. After each count it shuffles that hand again, from seeds that the page
// already has, and compares the cards with those that this browser was shown.

import { sha256 } from "../../vendor/sha256.js";
import { Notebook, nameOfCommitment } from "../notebook.js";
import { byId, onClick, onDrawing } from "../page.js";
import { readTable } from "../screen.js";
import { deal, handSeed, shuffle } from "./derive.js";
import { formNamed } from "./forms.js";

/**
 * @typedef {{fromHand: number, master: string | null, seeds: string[]}} Opened
 * @typedef {{commitments: Opened[], handSeeds: string[]}} Deals
 */

const notebook = new Notebook(readTable().game);
let lastChecked = "";

/**
 * @param {Opened} opened
 * @param {import("../screen.js").Commitment | undefined} stated none, for a single hand
 * @returns {boolean | null} whether the seeds are those that it pinned; null if it has no pins
 */
function isAsPinned({ master, seeds }, stated) {
  const pins = stated && notebook.pins(nameOfCommitment(stated.fromHand, stated.pledges));
  if (!(stated && pins)) return stated ? null : true;
  const isHouses = pins.house === (master ? sha256(master) : stated.house);
  return isHouses && stated.pledges.every(({ seat }, n) => pins.seats[seat] === sha256(seeds[n]));
}

/**
 * @param {Deals} deals
 * @param {number} n
 * @returns {boolean | null} null if this browser has nothing to compare
 */
function checksOut({ commitments, handSeeds }, n) {
  const index = commitments.filter(({ fromHand }) => fromHand <= n).length - 1;
  const [opened, seed, shown] = [commitments[index], handSeeds[n - 1], notebook.shown(n)];
  if (!shown) return null;
  const form = formNamed(byId("table").dataset.rules ?? "standard");
  const deck = shuffle(seed, opened.seeds, n);
  const { dealt, toCrib, starter } = deal(deck, Number(shown.dealer[0]), form);
  const places = {
    ...Object.fromEntries(dealt.map((cards, seat) => [`seat-${seat}`, cards])),
    crib: [...dealt.flat(), ...toCrib],
    starter: [starter],
  };
  const sameCards = Object.entries(places).every(([place, cards]) =>
    (shown[place] ?? []).every((card) => cards.includes(card)),
  );
  const follows = !opened.master || handSeed(opened.master, n) === seed;
  return sameCards && follows && isAsPinned(opened, readTable().terms.standing[index]);
}

function check() {
  const { deals: text = "" } = byId("fairness").dataset;
  if (text === lastChecked) return;
  lastChecked = text;
  /** @type {Deals} */
  const deals = JSON.parse(text);
  const results = deals.handSeeds.map((_, index) => checksOut(deals, index + 1));
  const isRight = results.length > 0 && results.every(Boolean);
  byId("game").dataset.deals = results.includes(false) ? "wrong" : isRight ? "right" : "unchecked";
}

// The panel lives below the table, and visits a dialog so that nobody need leave their cards.
const dialog = /** @type {HTMLDialogElement} */ (byId("about-the-deal"));
const panel = byId("fair-deal");

onClick("#badge", () => {
  dialog.append(panel);
  dialog.showModal();
});
dialog.addEventListener("close", () => byId("history").before(panel));
onDrawing(check);
