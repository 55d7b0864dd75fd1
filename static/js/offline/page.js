// The offline page: keeping a copy, starting a game, and the games that are on this device.

import { all, byId, onClick } from "../page.js";
import { canReachTheSite } from "../reach.js";
import { isKept, keep, remove, Trouble } from "./copy.js";
import { listTheGames } from "./games.js";
import { sendWhatIsFinished } from "./sending.js";
import { addressOf, newGame, shelf } from "./shelf.js";

const NO_ROOM = "This device is out of room. Free some, and try again.";

const asked = new URLSearchParams(location.search);
const form = /** @type {HTMLFormElement} */ (byId("new-game"));
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} words */
function complain(words) {
  byId("trouble").textContent = words;
}

/** @returns {string} empty if it can keep a copy, as far as can be told without trying */
function whyNot() {
  if (!isSecureContext) {
    return "A copy can be kept only from an address that begins with https, and this one doesn’t.";
  }
  if (!(navigator.serviceWorker && navigator.locks && "caches" in window)) {
    return "This browser can’t keep a copy. It may be too old, or this may be a private window.";
  }
  return "WebAssembly" in window
    ? ""
    : "This browser can’t run the copy, as it has no WebAssembly.";
}

async function showHowItStands() {
  const isReady = await isKept();
  byId("offline").dataset.state = isReady ? "ready" : "none";
  byId("keep").toggleAttribute("disabled", false);
  byId("may-be-cleared").hidden = Boolean(await navigator.storage?.persisted?.());
  await listTheGames(isReady);
  return isReady;
}

function offerWhatTheGameAllows() {
  const lacks = all("option:checked", form)[0].dataset.lacks?.split(" ") ?? [];
  field("muggins").disabled = lacks.includes("muggins");
}

/** A table's links to a rematch and to a review come by way of this page. */
async function goOnIfAsked() {
  const [next, toReview] = [asked.get("game"), asked.get("review")];
  if (toReview) await sendWhatIsFinished();
  const game = await shelf.get(next ?? toReview ?? "");
  if (game && next) location.replace(addressOf(game));
  else if (game?.isSent && (await canReachTheSite())) location.replace(`/g/${game.id}/review`);
  else if (game && !game.refused)
    complain("That game will have its review when you are next online.");
}

onClick("#keep", async () => {
  complain("");
  byId("offline").dataset.state = "fetching";
  navigator.storage?.persist?.().catch(() => {}); // Firefox asks its owner, who may never answer.
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    await navigator.serviceWorker.ready;
    await keep((doing, share) => {
      byId("doing").textContent = doing;
      if (share === null) byId("progress").removeAttribute("value");
      else byId("progress").setAttribute("value", String(share));
    });
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const other = "The copy couldn’t be kept. Check your connection, and try again.";
    complain(error instanceof Trouble ? error.message : isFull ? NO_ROOM : other);
  }
  await showHowItStands();
});

onClick("#remove", async () => {
  await remove();
  await showHowItStands();
});

form.addEventListener("change", offerWhatTheGameAllows);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const muggins = field("muggins").checked && !field("muggins").disabled;
  const game = newGame({ rules: field("rules").value, level: field("level").value, muggins });
  try {
    await shelf.put(game);
    location.assign(addressOf(game));
  } catch {
    complain(NO_ROOM);
  }
});

/** As the address asks, or else as for the last game on this device. */
async function fillInTheForm() {
  const games = asked.has("level") || asked.has("rules") ? [] : await shelf.all();
  const [last] = games.sort((one, other) => other.started - one.started);
  const rules = asked.get("rules") ?? last?.rules ?? "";
  field("level").value = asked.get("level")?.toLowerCase() ?? last?.level ?? field("level").value;
  if (all(`option[value="${CSS.escape(rules)}"]`, form).length) field("rules").value = rules;
  field("muggins").checked = Boolean(last?.muggins);
  offerWhatTheGameAllows();
}

async function begin() {
  await fillInTheForm();
  const isReady = await showHowItStands();
  document.addEventListener("sent", async () => listTheGames(await isKept()));
  // Back may bring the page back whole, as it was before the game.
  window.addEventListener("pageshow", ({ persisted }) => persisted && showHowItStands());
  await goOnIfAsked();
  sendWhatIsFinished();
  if (isReady) keep().catch(() => {}); // The copy that is kept still works.
}

if (whyNot()) complain(whyNot());
else begin().catch(() => complain("This browser won’t let the site keep anything on this device."));
