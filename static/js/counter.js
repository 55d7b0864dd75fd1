// The counter. A tap only edits the field, so that none waits for the line, and an answer
// is on the page only while its own question is.

import { counter } from "./fetching.js";
import { all, byId } from "./page.js";
import { cardOn, markKeys, toggled } from "./typed-cards.js";

const field = /** @type {HTMLInputElement} */ (byId("cards"));
const crib = /** @type {HTMLInputElement} */ (byId("crib"));
const rules = /** @type {HTMLSelectElement} */ (byId("rules"));
const picker = byId("picker");
let latest = 0;

function markThePicked() {
  markKeys(picker, field.value, Number(picker.dataset.most));
}

/** @param {string} words */
function complain(words) {
  const error = Object.assign(document.createElement("p"), { id: "error", className: "error" });
  error.textContent = words;
  byId("trouble").replaceChildren(error);
}

/** Nothing that is on the page, or on its way, answers what is now being asked. */
function withdrawAnswer() {
  latest++;
  byId("trouble").replaceChildren();
  byId("answer").replaceChildren();
  field.removeAttribute("aria-invalid");
}

/**
 * @param {Record<string, string>} question
 * @param {{again: boolean}} how whether it is of the same cards, whose tables can stay meanwhile
 */
async function ask(question, { again } = { again: false }) {
  if (again) {
    latest++;
    document.getElementById("experts-throws")?.remove();
    byId("experts-word").textContent = "Asking…";
  } else {
    withdrawAnswer();
    byId("answer").append("Counting…");
  }
  const mine = latest;
  const address = `${location.pathname}?${new URLSearchParams(question)}`;
  const { status, text } = await counter.answer(address);
  if (mine !== latest) return;

  const page = new DOMParser().parseFromString(text, "text/html");
  if (status === 200 && page.getElementById("answer")) {
    show(page);
    history.replaceState(null, "", address);
    if (again) document.getElementById("ask")?.focus();
  } else if (again) {
    byId("experts-word").textContent = `Expert wasn’t asked. ${whyNot(status, page)}`;
  } else {
    withdrawAnswer();
    complain(`That wasn’t counted. ${whyNot(status, page)}`);
  }
}

/** @param {Document} page */
function show(page) {
  for (const id of ["how", "trouble", "answer"]) {
    byId(id).replaceChildren(...(page.getElementById(id)?.childNodes ?? []));
  }
  if (document.getElementById("error")) field.setAttribute("aria-invalid", "true");
  picker.dataset.most = page.getElementById("picker")?.dataset.most;
  markThePicked();
}

/**
 * @param {number} status
 * @param {Document} page
 */
function whyNot(status, page) {
  const [cause, advice] = all("main h1, main h1 + p", page).map((part) => part.textContent);
  if (status === 429 && advice) return `${cause}. ${advice}`;
  return `${status ? "Something went wrong" : "The site couldn’t be reached"}. Please try again.`;
}

/** @param {Record<string, string>} [more] */
function count(more = {}) {
  const form = rules.value !== "standard" && { rules: rules.value };
  ask({ cards: field.value, ...(crib.checked && { crib: "1" }), ...form, ...more });
}

picker.addEventListener("click", (event) => {
  const key = event.target instanceof Element && event.target.closest("button");
  if (!key) return;
  event.preventDefault();
  if (key.disabled) return;
  field.value = toggled(field.value, cardOn(key));
  markThePicked();
  count({ pick: "1" });
});
byId("counter").addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.id === "typing") count();
  else
    ask(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), {
      again: true,
    });
});
for (const choice of [crib, rules]) choice.addEventListener("change", () => count());
field.addEventListener("input", () => {
  withdrawAnswer();
  markThePicked();
});
markThePicked();
