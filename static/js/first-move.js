// A practice or daily hand that is only being looked at has no game, and so no socket.
// Its first move is posted, which stores the game, and the page is then loaded as a live table.

import "./keyboard.js";
import { Moves } from "./moves.js";
import { byId, notify } from "./page.js";
import { UNREACHABLE } from "./reach.js";
import { utcOffset } from "./today.js";

const form = /** @type {HTMLFormElement} */ (byId("solo"));

/** @param {import("./socket.js").Outgoing} message */
async function post(message) {
  const body = new FormData(form);
  body.set("move", JSON.stringify(message));
  body.set("utc_offset", `${utcOffset}`);
  const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(
    () => null,
  );
  if (answer?.type === "opaqueredirect") {
    location.replace(form.action);
    return;
  }
  moves.release();
  const page = new DOMParser().parseFromString((await answer?.text()) ?? "", "text/html");
  const why = [...page.querySelectorAll("main h1, main p")].map((part) => part.textContent);
  notify(why.join(". ") || UNREACHABLE);
}

const moves = new Moves((message) => {
  post(message);
  return true;
});
moves.refresh();

byId("game").classList.remove("starting");
