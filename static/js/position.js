// Setting up a position by tapping. A tap only edits a field, so it can be mixed with typing.

import { all, byId } from "./page.js";
import { cardsIn, markKeys, toggled } from "./typed-cards.js";

const picker = byId("picker");
const rules = /** @type {HTMLSelectElement} */ (byId("id_rules"));
const choices = /** @type {HTMLInputElement[]} */ (all("[name=to]"));

function field() {
  const name = choices.find((choice) => choice.checked)?.value;
  return /** @type {HTMLInputElement} */ (byId(`id_${name}`));
}

function markThePicked() {
  const dealt = JSON.parse(picker.dataset.dealt ?? "{}")[rules.value];
  /** @type {Record<string, number>} */
  const most = { cards: dealt, threw: 2 };
  markKeys(picker, field().value, most[field().name] ?? Number.POSITIVE_INFINITY);
}

picker.addEventListener("click", ({ target }) => {
  const card = target instanceof Element && target.closest("button:enabled")?.getAttribute("value");
  if (!card) return;
  const { name, value } = field();
  const isAnotherStarter = name === "starter" && !cardsIn(value).some(({ code }) => code === card);
  field().value = isAnotherStarter ? card : toggled(value, card);
  markThePicked();
});
byId("setting-up").addEventListener("focusin", ({ target }) => {
  const choice = choices.find(({ value }) => target === byId(`id_${value}`));
  if (choice) choice.checked = true;
  markThePicked();
});
byId("setting-up").addEventListener("input", markThePicked);
markThePicked();
