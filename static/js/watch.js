// A watcher's page: it draws what the socket brings, and sends nothing but signs of life.

import "./dialogs.js";
import { Announcer } from "./announcer.js";
import { backToTheTop } from "./felt.js";
import { waitToBeLetIn } from "./let-in.js";
import { noteTheCards, walkThePegs } from "./motion.js";
import { all, sayOfTheLine } from "./page.js";
import { draw, readTable } from "./screen.js";
import { hasThePlayEnded, stageTheShow } from "./show.js";
import { Socket } from "./socket.js";

const announcer = new Announcer(readTable());
let whyNot = "";
let ticket = "";

/** @param {Record<string, string>} parts */
function update(parts) {
  const before = readTable();
  const hadSequel = all("#next-game").length > 0;
  const moveTheCards = noteTheCards();
  draw(parts);
  if (parts.table) stageTheShow(hasThePlayEnded(before, readTable()));
  if (!hadSequel) all("#next-game")[0]?.click();
  const { hand, phase } = readTable();
  if (hand !== before.hand || (phase === "over" && before.phase !== "over")) backToTheTop();
  walkThePegs();
  moveTheCards();
  announcer.update(readTable());
  document.dispatchEvent(new Event("drawn"));
}

new Socket(() => `${location.origin}/g/${readTable().game}/watch/socket?ticket=${ticket}`, {
  heard(message) {
    whyNot = message.type === "refused" ? message.reason : "";
    sayOfTheLine(whyNot);
    if (message.type === "table") update(message.parts);
    if ("ticket" in message) ticket = message.ticket;
  },
  keptWaiting: () => sayOfTheLine("The site is busy. One moment…"),
  dropped: () => sayOfTheLine(whyNot || "Reconnecting…"),
  unseated() {
    sayOfTheLine("This game can no longer be watched.");
    waitToBeLetIn();
  },
});
walkThePegs();
