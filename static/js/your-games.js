// A lobby that is left open keeps Your games up to date.

import { byId } from "./page.js";

const EVERY_MS = 20_000;

function lookAgain() {
  const list = byId("your-games");
  const isBeingRead = list.contains(document.activeElement) || list.querySelector("[open]");
  const isInUse = isBeingRead || document.body.matches(".leaving");
  if (!(document.hidden || isInUse)) list.dispatchEvent(new Event("look-again"));
}

setInterval(lookAgain, EVERY_MS);
document.addEventListener("visibilitychange", lookAgain);
