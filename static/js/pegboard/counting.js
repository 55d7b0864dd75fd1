// Counting a hand by tapping its cards, or pegging more than a panel has buttons for.

import { combinations } from "../combinations.js";
import { all, byId, onClick } from "../page.js";

const KINDS = { fifteen: "fifteens", pair: "pairs", run: "runs", flush: "a flush", nob: "his nob" };

const dialog = /** @type {HTMLDialogElement} */ (byId("more"));
const isCrib = /** @type {HTMLInputElement} */ (byId("is-crib"));
/** @type {string[]} */
let cards = [];
/** @type {(points: number) => void} */
let peg = () => {};

function show() {
  for (const key of all("#picker button")) {
    const [card, isFull] = [key.id.slice(-2), cards.length === 5];
    key.setAttribute("aria-pressed", String(cards.includes(card)));
    key.toggleAttribute("disabled", isFull && !cards.includes(card));
  }
  const isWhole = cards.length === 5;
  const found = isWhole ? combinations(cards.slice(0, 4), cards[4], isCrib.checked) : [];
  const pointsOf = (/** @type {typeof found} */ some) =>
    some.reduce((sum, it) => sum + it.points, 0);
  const parts = Object.entries(KINDS).flatMap(([kind, words]) => {
    const points = pointsOf(found.filter((each) => each.kind === kind));
    return points ? `${points} for ${words}` : [];
  });
  const next =
    cards.length < 4 ? `Tap the four cards: ${cards.length} so far.` : "Now the starter.";
  byId("counted").textContent = isWhole ? `${parts.join(", ") || "Nothing scores"}.` : next;
  const button = byId("peg-counted");
  button.dataset.points = String(pointsOf(found));
  button.textContent = `Peg ${isWhole ? pointsOf(found) : "it"}`;
  button.toggleAttribute("disabled", !isWhole);
}

/**
 * @param {{title: string, isTurned: boolean}} how
 * @param {(points: number) => void} pegIt
 */
export function countAHand({ title, isTurned }, pegIt) {
  [cards, peg, isCrib.checked] = [[], pegIt, false];
  byId("more-title").textContent = title;
  dialog.classList.toggle("turned", isTurned);
  show();
  dialog.showModal();
}

onClick("#picker button", ({ id }) => {
  const card = id.slice(-2);
  cards = cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
  show();
});
isCrib.addEventListener("change", show);
onClick("#more[open] [data-points]", ({ dataset }) => {
  dialog.close();
  if (Number(dataset.points)) peg(Number(dataset.points));
});
