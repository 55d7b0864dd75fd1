// Counting down the times that the server gave, without relying on this device's clock.

import { all } from "./page.js";

const URGENT_SECONDS = 10;

let drawnAt = performance.now();

/** The table has just been drawn, so its times are right as of now. */
export function restartCountdowns() {
  drawnAt = performance.now();
}

/** @param {() => void} onUrgent called once as the turn clock gets low */
export function runCountdowns(onUrgent) {
  let wasUrgent = false;
  setInterval(() => {
    const elapsed = Math.floor((performance.now() - drawnAt) / 1000);
    for (const timer of all("[data-seconds]")) {
      const left = Math.max(0, Number(timer.dataset.seconds) - elapsed);
      const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
      if (timer.textContent !== text) timer.textContent = text;
      timer.classList.toggle("urgent", left <= URGENT_SECONDS);
    }
    const isUrgent = all("#clock .urgent").length > 0;
    if (isUrgent && !wasUrgent) onUrgent();
    wasUrgent = isUrgent;
  }, 250);
}
