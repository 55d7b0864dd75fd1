// The felt is the one part of the table that scrolls, and the one whose height varies.

import { all, byId, onClick } from "./page.js";

/** @param {(Element | null | undefined)[]} parts where they don't all fit, the last wins */
export function reveal(...parts) {
  for (const part of parts) part?.scrollIntoView({ block: "nearest" });
}

/** The cards that the player is asked to count, and the button that sends their total. */
export function showWhatIsToCount() {
  reveal(...all("#to-count > :is(h2, .count-cards, form)"));
}

export function backToTheTop() {
  window.scrollTo(0, 0);
  byId("felt").scrollTop = 0;
}

// Cards are as large as the felt's height allows. Safari 15 has no container units, so the
// stylesheet is told that height from here.
new ResizeObserver(([{ contentRect }]) => {
  document.documentElement.style.setProperty("--felt-height", `${contentRect.height}px`);
  showWhatIsToCount();
}).observe(byId("felt"));

onClick("#see-count", () => {
  byId("felt").scrollTop = byId("counts").offsetTop - 6;
  byId("felt").focus({ preventScroll: true });
});
