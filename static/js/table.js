// The game's page: joins the socket to the screen, the player's moves and the seeds.

import { Announcer } from "./announcer.js";
import { restartCountdowns, runCountdowns } from "./countdowns.js";
import { backToTheTop, reveal, showWhatIsToCount } from "./felt.js";
import { keepFocus } from "./keyboard.js";
import { noteTheCards, walkThePegs } from "./motion.js";
import { Moves, NOT_SENT } from "./moves.js";
import { Notebook } from "./notebook.js";
import { all, byId, notify, sayOfTheLine } from "./page.js";
import { draw, readTable } from "./screen.js";
import { Seeds } from "./seeds.js";
import { hasThePlayEnded, showTheLastCount, stageTheShow } from "./show.js";
import { lines } from "./socket.js";
import { Talk } from "./talk.js";
import { drawTheTaps } from "./tap-count.js";
import { Witness } from "./witness.js";

// Two tabs race to answer for the seeds, and the loser's refusal is no concern of the player's.
let lastSentByPlayer = true;
let justOpened = true;
let justRefused = false;
let isDown = true;
// The server's word for what this page shows. If that still stands, a new socket is sent no table.
let ticket = "";
// Whether the server takes this page to be out of sight, and so tells its player of their turn.
let saidHidden = false;

const socket = lines.toTheTable(address, { heard, keptWaiting, dropped, unseated });
const notebook = new Notebook(readTable().game);
const witness = new Witness(notebook);
const announcer = new Announcer(readTable());
const moves = new Moves(sendForPlayer);
const talk = new Talk(notebook, sendForPlayer);
const seeds = new Seeds(notebook, (message) => {
  lastSentByPlayer = false;
  return socket.send(message);
});

function address() {
  const { game, history } = readTable();
  saidHidden = isHidden();
  const query = `${saidHidden ? "hidden&" : ""}history=${history}&ticket=${ticket}`;
  return `${location.origin}/g/${game}/socket?${query}`;
}

/** A live game goes on in a background tab. In a slow one, that is as good as being away. */
function isHidden() {
  return document.hidden && readTable().isSlow;
}

function sayIfHidden() {
  if (saidHidden === isHidden()) return;
  if (socket.send({ type: isHidden() ? "hidden" : "shown" })) saidHidden = isHidden();
}

/** @param {import("./socket.js").Outgoing} message */
function sendForPlayer(message) {
  lastSentByPlayer = true;
  byId("notice").replaceChildren(); // It was about their last try.
  if (message.type === "take_over") notebook.noteTakingOver(Number(message.hand));
  return socket.send(message);
}

/** @param {import("./socket.js").Incoming} message */
function heard(message) {
  // Whatever was said about the line being down is no longer so.
  if (isDown) byId("notice").replaceChildren();
  isDown = false;
  byId("line").replaceChildren();
  byId("game").classList.remove("starting");
  if (message.type === "refused") {
    justRefused = true;
    moves.release();
    if (lastSentByPlayer && !talk.explain(message.reason)) notify(message.reason);
  } else if (message.type === "table") {
    update(message.parts);
    ticket = message.ticket;
  } else if (message.type === "resumed") {
    ticket = message.ticket;
    carryOn(readTable());
  } else if (message.type === "said") {
    talk.hear(message, readTable().seat);
  }
}

function keptWaiting() {
  sayOfTheLine("The site is busy. One moment…");
}

function dropped() {
  isDown = true;
  sayOfTheLine("Reconnecting…");
  byId("game").classList.remove("starting");
  moves.release();
  seeds.release();
  talk.explain(NOT_SENT);
  witness.lookAway();
}

function unseated() {
  sayOfTheLine(
    "This browser no longer has a seat here. Its player was deleted, moved or signed out.",
  );
  for (const button of all("#game button")) button.toggleAttribute("disabled", true);
}

/** @param {Record<string, string>} parts */
function update(parts) {
  const before = readTable();
  const hadSequel = all("#next-game").length > 0;
  const totalAskedFor = all("#to-count input")[0]?.id;
  const [newsBefore, toCountBefore] = [news(), toCount()];
  const moveTheCards = noteTheCards();
  draw(parts);
  const table = readTable();
  restartCountdowns();
  if (table.phase !== before.phase && !justRefused) byId("notice").replaceChildren();
  closeDialogsThatNoLongerApply();
  justRefused = false;
  stageTheShow(hasThePlayEnded(before, table));
  // Only a sequel that began before our eyes: an old game's address must stay on that game.
  const [sequel] = all("#next-game");
  if (sequel && !hadSequel) sequel.click();
  const [total] = all("#to-count input");
  const hasAnswered = totalAskedFor && totalAskedFor !== total?.id && table.hand === before.hand;
  if (table.hand !== before.hand || (table.phase === "over" && before.phase !== "over")) {
    backToTheTop();
  }
  // The history and the other panels lie below the table, and may have been scrolled to.
  if (news() && news() !== newsBefore) window.scrollTo(0, 0);
  witness.see(table, true);
  settle(table);
  moveTheCards();
  if (hasAnswered) showFeedback();
  else if (toCount() !== toCountBefore) reveal(all("#to-count")[0]);
  if (total?.id !== totalAskedFor || toCount() !== toCountBefore) showWhatIsToCount();
  // On a phone, focus there would raise a keyboard over the cards that are to be tapped.
  const isTyping = matchMedia("(pointer: fine)").matches;
  if (total && total.id !== totalAskedFor && isTyping) total.focus({ preventScroll: true });
  seeds.answer(table);
  if (justOpened && !document.hidden) touch();
  justOpened = false;
}

function news() {
  return all("#banner:not(.patient) #banner-sentence")[0]?.textContent;
}

function toCount() {
  return `${all("#to-count button.card").map((card) => card.id)}`;
}

/** @param {import("./screen.js").Table} table as it was when the line dropped */
function carryOn(table) {
  justRefused = false;
  witness.see(table, true);
  settle(table);
  seeds.answer(table);
}

function closeDialogsThatNoLongerApply() {
  for (const dialog of all("#resigning[open], #calling-off[open], #ending-it[open]")) {
    const isOffered = all(`[data-opens="${dialog.id}"]:enabled`).length > 0;
    if (!isOffered) /** @type {HTMLDialogElement} */ (dialog).close();
  }
}

/** Focus goes with it, or a second Enter would leave the count unread. */
function showFeedback() {
  const feedback = all("#last-answer")[0] ?? all(".feedback").at(-1);
  feedback?.focus({ preventScroll: true });
  // The next to be counted too, if there is room for both.
  const next = all("#to-count")[0] ?? all(".count").at(-1);
  if (feedback?.id !== "last-answer") reveal(next, feedback?.closest(".count"));
  reveal(feedback);
}

/** Someone is looking after all, so missed turns no longer count, and a pause is seen to be over. */
function touch() {
  if (readTable().wantsATouch) socket.send({ type: "here" });
}

/** @param {import("./screen.js").Table} table */
function settle(table) {
  moves.refresh();
  walkThePegs();
  drawTheTaps();
  talk.refresh();
  sayIfHidden();
  announcer.update(table);
  byId("pins").textContent = seeds.standing(table);
  keepFocus();
  document.dispatchEvent(new Event("drawn"));
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches(".own-count")) return;
  event.preventDefault();
  const total = new FormData(form).get("total");
  // Check with nothing tapped means none. A second Enter, in the crib's new field, doesn't.
  if (!total && document.activeElement instanceof HTMLInputElement) return;
  if (form.dataset.sends) {
    moves.sayTotal(form.dataset.sends, Number(total));
    return;
  }
  const said = { total: Number(total), crib: form.id === "own-crib" };
  if (!sendForPlayer({ type: "count", hand: readTable().hand, ...said })) notify(NOT_SENT);
});

// A device that sleeps may stop its countdowns, and only a fresh table would put them right.
document.addEventListener("visibilitychange", () => {
  if (all("[data-seconds]").length || readTable().isSlow) ticket = "";
  sayIfHidden();
});
document.addEventListener("pointerdown", touch);
document.addEventListener("keydown", touch);
// Count it yourself changes what the table shows as soon as it is saved.
byId("preferences").addEventListener("htmx:afterRequest", () => socket.send({ type: "here" }));
runCountdowns(() => announcer.hurry());
notebook.begin();
witness.see(readTable(), false);
settle(readTable());
showTheLastCount();
