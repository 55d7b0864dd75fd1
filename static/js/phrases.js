// The set phrases: saying one, and hearing one unless muted.

import { all, notify, onClick } from "./page.js";

/** @param {(message: import("./line.js").Outgoing) => boolean} send */
export function offerPhrases(send) {
  onClick("[data-phrase]", ({ dataset }) => send({ type: "say", phrase: dataset.phrase }));
}

/**
 * @param {{seat: number, words: string}} said
 * @param {number} mySeat
 */
export function hear({ seat, words }, mySeat) {
  if (seat !== mySeat && all("#id_muted:checked").length) return;
  const [name] = all(`#side-${seat} bdi`);
  notify(`${seat === mySeat ? "You" : name.textContent}: “${words}”`, "said");
}
