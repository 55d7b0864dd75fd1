// Working the scorecards' grid from the keyboard, and saying at once what doesn't agree.

import { all, byId } from "../page.js";
import { boxes, form, rows } from "./boxes.js";
import { keepTheDraft, restoreTheDraft } from "./draft.js";
import * as games from "./games.js";
import * as totals from "./totals.js";

const [bothCards] = /** @type {HTMLInputElement[]} */ (all("#both-cards"));

function check() {
  const { faults, progress } = (bothCards ? games : totals).check();
  const [first, ...others] = new Set(faults);
  const more = others.length ? ` And ${others.length} more, marked in red.` : "";
  byId("checked").textContent = first ? first + more : progress;
  byId("checked").classList.toggle("error", Boolean(first));
}

function firstWrong() {
  return boxes.find((box) => box.getAttribute("aria-invalid") === "true");
}

/**
 * The next that is empty, then any that is wrong, and then the button.
 * @param {HTMLInputElement} box
 */
function after(box) {
  const later = boxes.slice(boxes.indexOf(box) + 1);
  const next = later.find((each) => !bothCards || bothCards.checked || !each.value);
  const wrong = firstWrong();
  return next ?? (wrong === box ? null : wrong) ?? byId("save");
}

/**
 * @param {HTMLInputElement} box
 * @param {number} step 1 for down, and -1 for up
 */
function inItsColumn(box, step) {
  const cell = /** @type {HTMLTableCellElement} */ (box.closest("td"));
  const inOrder = step > 0 ? rows : [...rows].reverse();
  const beyond = inOrder.slice(inOrder.findIndex((row) => row.contains(box)) + 1);
  return beyond.map((row) => row.children[cell.cellIndex].querySelector("input")).find(Boolean);
}

/** @type {Record<string, (box: HTMLInputElement) => HTMLElement | null | undefined>} */
const KEYS = {
  Enter: after,
  ArrowDown: (box) => inItsColumn(box, 1),
  ArrowUp: (box) => inItsColumn(box, -1),
  ArrowLeft: (box) => (box.selectionStart === 0 ? boxes[boxes.indexOf(box) - 1] : null),
  ArrowRight: (box) =>
    box.selectionEnd === box.value.length ? boxes[boxes.indexOf(box) + 1] : null,
};

for (const box of boxes) {
  box.addEventListener("focus", () => box.select());
  box.addEventListener("input", () => {
    if (bothCards) games.mirror(box);
    keepTheDraft();
  });
  // Not at each key, when every figure but the shortest would be wrong for a moment.
  box.addEventListener("blur", check);
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter") check();
    const next = KEYS[event.key]?.(box);
    if (!next) return;
    event.preventDefault();
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
}

// The server can't tell a card that was checked and disagrees from one that was left as it was.
form.addEventListener("submit", (event) => {
  check();
  const wrong = bothCards && firstWrong();
  if (!wrong) return;
  event.preventDefault();
  event.stopPropagation(); // or posting.js would send it
  wrong.focus();
});

restoreTheDraft();
const refused = firstWrong();
check();
const start = form.hasAttribute("data-refused") ? refused : boxes.find((box) => !box.value);
start?.focus({ preventScroll: start === boxes[0] || start === refused });
