// Playing by keyboard: arrows move along the hand, and focus follows the game.

import { all, byId } from "./page.js";

let usingKeyboard = false;

document.addEventListener("pointerdown", () => {
  usingKeyboard = false;
});

document.addEventListener("keydown", (event) => {
  usingKeyboard = true;
  const cards = all("#hand :enabled");
  const at = cards.indexOf(/** @type {HTMLElement} */ (event.target));
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (at >= 0 && to !== undefined) {
    event.preventDefault();
    cards.at(to % cards.length)?.focus();
  }
  // Focus moves on by itself, so a key held a moment too long would play the next card too.
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

/** If the control that had focus is gone or disabled, give focus to the next one to use. */
export function keepFocus() {
  const focused = document.activeElement;
  if (!usingKeyboard || !focused?.matches("body, :disabled, #prompt")) return;
  const [next] = all(
    "#hand :enabled, #go:enabled, #prompt-bar :enabled, #next-game, #onward, #resume",
  );
  (next ?? byId("prompt")).focus({ preventScroll: true });
}
