// A practice or daily hand that is only being looked at has no game, and so no socket.
// Its first move is posted, which stores the game and brings back the live table.

import "./keyboard.js";
import { Moves } from "./moves.js";
import { byId } from "./page.js";
import { utcOffset } from "./today.js";

const form = /** @type {HTMLFormElement} */ (byId("solo"));

new Moves((message) => {
  form.move.value = JSON.stringify(message);
  form.utc_offset.value = utcOffset;
  form.requestSubmit();
  return true;
}).refresh();
byId("game").classList.remove("starting");
