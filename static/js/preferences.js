// The player's settings, read from their forms so that a change holds at once.

import { byId } from "./page.js";

/** @param {"pace" | "auto_go" | "tap_twice" | "sound"} name */
export function preference(name) {
  return new FormData(/** @type {HTMLFormElement} */ (byId("preferences"))).get(name);
}

export function seedWords() {
  return (
    /** @type {HTMLInputElement | null} */ (document.getElementById("id_seed_words"))?.value ?? ""
  );
}
