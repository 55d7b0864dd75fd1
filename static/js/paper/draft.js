// What has been typed outlasts a reload, or a tablet's putting the tab away.

import { boxes, form } from "./boxes.js";

const KEY = `cards ${location.pathname}`;

/** @typedef {[value: string, stored: string | undefined, wasTyped: boolean]} Draft */

export function keepTheDraft() {
  const changed = boxes.filter((box) => box.value !== box.dataset.stored);
  const drafts = changed.map((box) => [
    box.name,
    [box.value, box.dataset.stored, box.hasAttribute("data-typed")],
  ]);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {} // This browser keeps nothing, and the grid works without.
}

/** Only into boxes that nobody has saved anything else in since. */
export function restoreTheDraft() {
  if (form.hasAttribute("data-refused")) return; // The server has sent it all back.
  try {
    /** @type {Map<string, Draft>} */
    const drafts = new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
    for (const box of boxes) {
      const [value, stored, wasTyped] = drafts.get(box.name) ?? [];
      if (value === undefined || stored !== box.dataset.stored) continue;
      box.value = value;
      box.toggleAttribute("data-typed", wasTyped);
    }
  } catch {}
}
