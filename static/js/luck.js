// The line on luck and skill at the end of a game. It comes from the review, a moment later.

import { all, onDrawing } from "./page.js";

const ASK_EVERY_MS = 1500;
const MOST_ASKS = 12;

let line = "";
let asks = 0;

/** @param {string} address */
async function ask(address) {
  asks++;
  const answer = await fetch(address).catch(() => null);
  if (answer?.status === 200) {
    line = await answer.text();
    show();
  } else if (asks < MOST_ASKS) {
    setTimeout(() => ask(address), ASK_EVERY_MS);
  }
}

function show() {
  for (const place of all("#luck")) {
    // Its last two words stay together, or a figure could be left alone on a line.
    place.textContent = line.replace(/ (?=\S+$)/, "\u00a0");
    if (!asks) ask(place.dataset.fromReview ?? "");
  }
}

onDrawing(show);
