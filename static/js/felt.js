// The felt is the one part of the table that scrolls, and the one whose height varies.

import { all, byId, onClick } from "./page.js";

const MARGIN = 6;

/** @param {(Element | null | undefined)[]} parts where they don't all fit, the last wins */
export function reveal(...parts) {
  const felt = byId("felt");
  for (const part of parts) {
    if (!part) continue;
    // Not scrollIntoView, which would move the whole page too.
    const [frame, box] = [felt, part].map((each) => each.getBoundingClientRect());
    const below = Math.max(0, box.bottom - frame.bottom + MARGIN);
    felt.scrollTop += Math.min(below, box.top - frame.top - MARGIN);
  }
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
// A new size of text changes the page's height, but not always the felt's.
new ResizeObserver(showWhatIsToCount).observe(document.body);

onClick("#see-count", () => {
  byId("felt").scrollTop = byId("counts").offsetTop - MARGIN;
  byId("felt").focus({ preventScroll: true });
});
