// The time left to sit down at a club game. The server gives it in seconds, so that this device's
// clock needn't be right.

import { all } from "./page.js";

/** @type {WeakMap<HTMLElement, number>} */
const ends = new WeakMap();

setInterval(() => {
  for (const timer of all("[data-seconds-to-sit]")) {
    const end = ends.get(timer) ?? Date.now() + 1000 * Number(timer.dataset.secondsToSit);
    ends.set(timer, end);
    const left = Math.max(0, Math.floor((end - Date.now()) / 1000));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (timer.textContent === text) continue;
    timer.textContent = text;
    if (!left) document.body.dispatchEvent(new Event("called")); // They may have sat down elsewhere.
  }
}, 250);
