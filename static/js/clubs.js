// A club's pages. htmx keeps a night up to date, and this does what only a browser can.

import { all, byId, onClick, showTimes } from "./page.js";
import "./today.js";

let hadAGame = all("#next-game").length > 0;

/**
 * Someone who is waiting is taken to their table, unless they are in the middle of typing.
 * @param {string} address
 */
function goToTheTable(address) {
  const isTyping = all("#live ~ * :is(input[type=text], textarea)").some(
    (field) => /** @type {HTMLInputElement} */ (field).value,
  );
  if (!hadAGame && !isTyping && all("#live").length) location.assign(address);
  hadAGame = true;
}

showTimes();
document.addEventListener("htmx:afterSettle", () => {
  showTimes();
  const address = all("#next-game")[0]?.getAttribute("href");
  if (address) goToTheTable(address);
  hadAGame &&= Boolean(address);
});
document.addEventListener("seated", (event) => {
  goToTheTable(/** @type {CustomEvent} */ (event).detail.address);
});
document.addEventListener("said", () => /** @type {HTMLFormElement} */ (byId("say")).reset());

onClick("#print", () => print());
