// Setting up a position by tapping. A tap only edits a field, so it can be mixed with typing.

import { all, byId } from "./page.js";

const choices = /** @type {HTMLInputElement[]} */ (all("[name=to]"));

function field() {
  const name = choices.find((choice) => choice.checked)?.value;
  return /** @type {HTMLInputElement} */ (byId(`id_${name}`));
}

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/**
 * It as people type it, alone or run together with others.
 * @param {string} card
 */
function spellings(card) {
  const suit = /** @type {keyof typeof SYMBOLS} */ (card[1]);
  return new RegExp(`(${card[0] === "T" ? "T|10" : card[0]})[${suit}${SYMBOLS[suit]}][\\s,]*`, "i");
}

function markThePicked() {
  for (const key of all("#picker button")) {
    const card = key.getAttribute("value") ?? "";
    key.setAttribute("aria-pressed", `${spellings(card).test(field().value)}`);
  }
}

byId("picker").addEventListener("click", ({ target }) => {
  const card = target instanceof Element && target.closest("button")?.value;
  if (!card) return;
  const typed = field().value;
  const added = `${field().name === "starter" ? "" : typed.trim()} ${card}`;
  field().value = (spellings(card).test(typed) ? typed.replace(spellings(card), "") : added).trim();
  markThePicked();
});
byId("setting-up").addEventListener("focusin", ({ target }) => {
  const choice = choices.find(({ value }) => target === byId(`id_${value}`));
  if (choice) choice.checked = true;
  markThePicked();
});
byId("setting-up").addEventListener("input", markThePicked);
markThePicked();
