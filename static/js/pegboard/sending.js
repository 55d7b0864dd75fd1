// Sending results to the site. Any page loads this while there are some: see installed.js.

import { fetchText } from "../fetching.js";
import { read, write } from "./stored.js";

const UNSENT = "board-results";
const SENDER = "board-sender";

/** @typedef {Record<string, string | number>} Result */

/** @returns {Record<string, Result>} by game; one that the site refused has its reason */
export function unsent() {
  return read(UNSENT) ?? {};
}

/** @param {Record<string, Result>} results */
function keep(results) {
  write(UNSENT, results);
  try {
    if (Object.values(results).every(({ refused }) => refused)) localStorage.removeItem(SENDER);
    else localStorage.setItem(SENDER, import.meta.url);
  } catch {} // They are still sent from the pegboard.
}

/** @returns {Promise<{csrf: string, people: string[], clubGame: any} | null>} null with no answer */
export async function askTheSite() {
  const { status, text } = await fetchText("/board/company.json");
  return status === 200 ? JSON.parse(text) : null;
}

async function sendAll() {
  const waiting = Object.values(unsent()).filter(({ refused }) => !refused);
  const site = waiting.length ? await askTheSite() : null;
  for (const result of site ? waiting : []) {
    const body = new URLSearchParams({ ...result, csrfmiddlewaretoken: site?.csrf ?? "" });
    const { status, text } = await fetchText("/board/take", { method: "POST", body });
    if (![200, 422].includes(status)) return;
    const { [result.id]: now, ...others } = unsent();
    if (JSON.stringify(now) !== JSON.stringify(result)) continue; // It has been undone since.
    keep(status === 200 ? others : { ...others, [result.id]: { ...result, ...JSON.parse(text) } });
  }
}

let sending = Promise.resolve();

/** One lot at a time, so that a result and its withdrawal arrive in order. */
export function sendWhatIsFinished() {
  sending = sending.then(sendAll).catch(() => {});
  return sending.then(() => document.dispatchEvent(new Event("sent")));
}

/** @param {Result} result in place of any that is waiting for the same game */
export function send(result) {
  keep({ ...unsent(), [result.id]: result });
  sendWhatIsFinished();
}

window.addEventListener("online", sendWhatIsFinished);
