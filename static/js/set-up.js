// The set-up page: an option that the chosen game doesn't have is put out of use.

import { all, byId } from "./page.js";

/** @param {string} selector */
function inputs(selector) {
  return /** @type {HTMLInputElement[]} */ (all(selector));
}

function offerWhatTheFormHas() {
  const lacks = all("[name=rules]:checked")[0].dataset.lacks?.split(" ") ?? [];
  if (all("[name=slow]:checked").length) lacks.push("muggins");
  for (const option of ["muggins", "best_of"]) {
    for (const input of inputs(`[data-option="${option}"] input`)) {
      input.disabled = lacks.includes(option);
    }
  }
  for (const muggins of inputs("[name=muggins]:disabled")) muggins.checked = false;
  for (const oneGame of inputs("[name=best_of][value='1']:disabled")) oneGame.checked = true;
}

byId("set-up").addEventListener("change", offerWhatTheFormHas);
offerWhatTheFormHas();
