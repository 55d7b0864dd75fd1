// Telling the player what has happened without their looking: speech, the tab's title, a chime.

import { chime } from "./chime.js";
import { all, byId } from "./page.js";

const SITE = document.title;

function sentences() {
  const lines = all("#this-hand [data-say]").map((line) => line.dataset.say ?? "");
  const result = all(".feedback, #result, #result-detail, #rating").map(
    (part) => part.textContent ?? "",
  );
  return result.length ? [...lines, result.join(". ").replace(/([.!])\. /g, "$1 ")] : lines;
}

export class Announcer {
  #hand;
  #told = sentences().length;
  #prompt = "";
  #wasMyTurn;

  /** @param {import("./screen.js").Table} table */
  constructor(table) {
    this.#hand = table.hand;
    this.#wasMyTurn = table.myTurn;
  }

  /** @param {import("./screen.js").Table} table */
  update(table) {
    const said = sentences();
    const news = said.slice(table.hand === this.#hand ? this.#told : 0);
    const prompt = all("#banner-sentence, #banner-note, #prompt")
      // A sentence that ends in a countdown would be out of date before it had been read.
      .map((part) => part.textContent?.replace(/ in$/, " soon."))
      .join(" ");
    if (news.length || prompt !== this.#prompt) this.#speak([...news, prompt].join(" "));

    const { myTurn } = table;
    const offered = all("#rematch[data-offered]").length ? "A rematch?" : "";
    const call = myTurn ? "Your turn" : table.act === "ready" ? "Next hand" : offered;
    document.title = call ? `${call} · ${SITE}` : SITE;
    if (myTurn && !this.#wasMyTurn) chime();

    this.#hand = table.hand;
    this.#told = said.length;
    this.#prompt = prompt;
    this.#wasMyTurn = myTurn;
  }

  /** The clock is low, so nothing may hide the decision. */
  hurry() {
    if (!byId("table").dataset.act && !all("#to-count").length) return;
    for (const dialog of all("dialog[open]")) /** @type {HTMLDialogElement} */ (dialog).close();
    this.#speak("Ten seconds left.");
    chime();
  }

  /** @param {string} text */
  #speak(text) {
    const log = byId("announcer");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    // A few stay, since removing one that is still being read cuts it short.
    if (log.childElementCount > 4) log.firstElementChild?.remove();
  }
}
