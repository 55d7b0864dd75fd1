// A club's pages. htmx keeps a night up to date, and this does what only a browser can.

import { all, byId, onClick, showTimes } from "./page.js";
import { today } from "./today.js";

let hadAGame = all("#next-game").length > 0;

/** Someone who is waiting is taken to their table, unless they are in the middle of typing. */
function goToANewGame() {
  const [game] = all("#next-game");
  const isTyping = all("#say input[name=words]").some(
    (field) => /** @type {HTMLInputElement} */ (field).value,
  );
  if (game && !hadAGame && !isTyping) game.click();
  hadAGame = Boolean(game);
}

showTimes();
document.addEventListener("htmx:afterSettle", () => {
  showTimes();
  goToANewGame();
});
document.addEventListener("said", () => /** @type {HTMLFormElement} */ (byId("say")).reset());

for (const field of all(".new-night [type=date], [name=today]")) {
  /** @type {HTMLInputElement} */ (field).value ||= today;
}

onClick("#print", () => print());
