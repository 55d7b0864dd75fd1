// Sending finished games to the site. Any page loads this while there are some: see installed.js.

import { fetchText } from "../fetching.js";
import { changing, shelf } from "./shelf.js";

const ADDRESS = "/offline/games";
const UNSENT = "offline-sender";
const SENT = "format id rules level muggins master log counts started moved".split(" ");
const SENT_GAMES_STAY_MS = 7 * 24 * 60 * 60 * 1000;

/** @param {import("./shelf.js").Kept} game */
function isToSend({ isOver, isSent, refused }) {
  return isOver && !isSent && !refused;
}

/** @param {boolean} any */
export function noteUnsent(any) {
  try {
    if (any) localStorage.setItem(UNSENT, import.meta.url);
    else localStorage.removeItem(UNSENT);
  } catch {} // They are still sent from the offline page.
}

/**
 * @param {import("./shelf.js").Kept} game
 * @param {string} csrf
 * @returns {Promise<boolean>} whether the site has given its answer
 */
async function send(game, csrf) {
  const body = JSON.stringify(game, SENT);
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrf };
  const { status, text } = await fetchText(ADDRESS, { method: "POST", headers, body });
  if (![200, 413, 422].includes(status)) return false;
  const refused = status === 413 ? "It is too large." : JSON.parse(text).refused;
  await changing(game.id, async (now) => now && shelf.put({ ...now, isSent: !refused, refused }));
  return true;
}

/** It never fails. What can't be sent now waits for the next time. */
export async function sendWhatIsFinished() {
  try {
    await navigator.locks.request("sending", async () => {
      const games = (await shelf.all()).sort((one, other) => one.moved - other.moved);
      const waiting = games.filter(isToSend);
      noteUnsent(waiting.length > 0);
      const { csrf } = waiting.length ? JSON.parse((await fetchText(ADDRESS)).text) : { csrf: "" };
      for (const game of waiting) if (!(await send(game, csrf))) return;
      noteUnsent((await shelf.all()).some(isToSend));
      for (const { id, isSent, moved } of games) {
        if (isSent && Date.now() - moved > SENT_GAMES_STAY_MS) await shelf.delete(id);
      }
    });
  } catch {}
  document.dispatchEvent(new Event("sent"));
}

window.addEventListener("online", sendWhatIsFinished);
