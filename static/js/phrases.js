// The set phrases: saying one, and hearing one unless muted.

import { NOT_SENT } from "./moves.js";
import { all, notify, onClick } from "./page.js";

/** @param {(message: import("./socket.js").Outgoing) => boolean} send */
export function offerPhrases(send) {
  onClick("[data-phrase]", ({ dataset }) => {
    if (!send({ type: "say", phrase: dataset.phrase })) notify(NOT_SENT);
  });
}

/**
 * @param {{seat: number, words: string}} said
 * @param {number} mySeat
 */
export function hear({ seat, words }, mySeat) {
  if (seat !== mySeat && all("#id_muted:checked").length) return;
  const [name] = all(`#name-${seat}`);
  notify(`${seat === mySeat ? "You" : name.textContent}: “${words}”`, "said");
}
