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

/** @returns {Record<string, number>} how many `cards` are dealt, one `threw`, and `seats` */
function game() {
  return JSON.parse(picker.dataset.forms ?? "{}")[rules.value];
}

function askWhatTheGameNeeds() {
  for (const each of all("[data-seats]")) {
    each.hidden = !each.dataset.seats?.includes(String(game().seats));
  }
}

function markThePicked() {
  markKeys(picker, field().value, game()[field().name] ?? Number.POSITIVE_INFINITY);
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
rules.addEventListener("change", askWhatTheGameNeeds);
askWhatTheGameNeeds();
markThePicked();
