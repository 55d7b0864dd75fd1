// Setting up a position by tapping. A tap only edits a field, so it can be mixed with typing.

import { all, byId } from "./page.js";

const choices = /** @type {HTMLInputElement[]} */ (all("[name=to]"));

function field() {
  const name = choices.find((choice) => choice.checked)?.value;
  return /** @type {HTMLInputElement} */ (byId(`id_${name}`));
}

function wordsIn() {
  return field()
    .value.split(/[\s,]+/)
    .filter(Boolean);
}

/**
 * @param {string} word
 * @param {string} card
 */
function names(word, card) {
  return word.toUpperCase().replace("10", "T") === card;
}

function markThePicked() {
  for (const key of all("#picker button")) {
    const card = key.getAttribute("value") ?? "";
    key.setAttribute("aria-pressed", `${wordsIn().some((word) => names(word, card))}`);
  }
}

byId("picker").addEventListener("click", ({ target }) => {
  const card = target instanceof Element && target.closest("button")?.value;
  if (!card) return;
  const others = wordsIn().filter((word) => !names(word, card));
  const kept = field().name === "starter" ? [] : others;
  field().value = (others.length < wordsIn().length ? others : [...kept, card]).join(" ");
  markThePicked();
});
byId("setting-up").addEventListener("focusin", ({ target }) => {
  const choice = choices.find(({ value }) => target === byId(`id_${value}`));
  if (choice) choice.checked = true;
  markThePicked();
});
byId("setting-up").addEventListener("input", markThePicked);
markThePicked();
