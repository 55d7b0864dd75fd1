// A double tap acts once. Its second half would otherwise land on the same button again, or on
// whatever the first half put in that place.

import { all } from "./page.js";

const DOUBLE_TAP_MS = 450;
// Tapping these twice means something of its own, or does no harm.
const TAPPED_TWICE =
  ".card, [aria-pressed], .picker *, .stepper *, .tabs *, [data-opens], [data-repeats]";

/** @type {Element | null} */
let justPressed = null;

/** @param {Element} button */
function shield(button) {
  const { left, top, width, height } = button.getBoundingClientRect();
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  for (const [side, pixels] of Object.entries({ left, top, width, height })) {
    cover.style.setProperty(side, `${pixels}px`);
  }
  // It must not take the focus from the button.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  justPressed = button;
  // Once the press has had its effect, as it may open or close a dialog, which lies over all else.
  setTimeout(() => (all("dialog[open]")[0] ?? document.body).append(cover));
  setTimeout(() => {
    cover.remove();
    if (justPressed === button) justPressed = null;
  }, DOUBLE_TAP_MS);
}

document.addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element && event.target.closest("button, .button");
    if (!button || button.matches(TAPPED_TWICE)) return;
    if (button !== justPressed) {
      // Enter in a field presses its form's button, and each time for what was then typed.
      if (!document.activeElement?.matches("input") || event.detail) shield(button);
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);
