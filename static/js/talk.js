// Talk at the table: the set phrases, a friend's own words, and hearing either unless muted.

import { NOT_SENT } from "./moves.js";
import { all, byId, notify, onClick, showTimes } from "./page.js";

function isMuted() {
  return all("#id_muted:checked").length > 0;
}

function field() {
  return /** @type {HTMLInputElement} */ (byId("id_remark"));
}

/**
 * Each keeps its own direction of writing.
 * @param {string} name
 * @param {string} words
 */
function quote(name, words) {
  const [who, what] = [name, words].map((textContent) =>
    Object.assign(document.createElement("bdi"), { textContent }),
  );
  notify(name + words, "said");
  byId("said").replaceChildren(who, ": “", what, "”");
}

export class Talk {
  /** @type {string | null} a remark that has been sent, and stays in its field until it is heard */
  #awaited = null;
  #hasJustCome = true;
  #notebook;

  /**
   * @param {import("./notebook.js").Notebook} notebook
   * @param {(message: import("./socket.js").Outgoing) => boolean} send
   */
  constructor(notebook, send) {
    this.#notebook = notebook;
    onClick("[data-phrase]", ({ dataset }) => {
      if (!send({ type: "say", phrase: dataset.phrase })) notify(NOT_SENT);
    });
    onClick("#open-saying", () => this.refresh());
    all("#remark")[0]?.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#awaited !== null || !field().value.trim()) return;
      this.#awaited = field().value;
      byId("unsaid").replaceChildren();
      if (!send({ type: "talk", words: this.#awaited })) this.explain(NOT_SENT);
    });
  }

  /**
   * @param {string} reason
   * @returns {boolean} whether there was a remark on its way, for this to be the reason
   */
  explain(reason) {
    if (this.#awaited === null) return false;
    this.#awaited = null;
    byId("unsaid").textContent = reason;
    return true;
  }

  /**
   * @param {{seat: number, name: string, words: string}} said
   * @param {number} mySeat
   */
  hear({ seat, name, words }, mySeat) {
    if (seat === mySeat && this.#awaited !== null) {
      field().value = field().value.replace(this.#awaited, "");
      this.#awaited = null;
    }
    if (seat === mySeat || !isMuted()) {
      quote(seat === mySeat ? "You" : name, words);
    }
  }

  /** After each drawing. Whoever has just come is shown the last thing said while they were away. */
  refresh() {
    showTimes();
    const latest = all("#talk [data-news]").at(-1);
    const number = Number(latest?.dataset.news ?? 0);
    if (number && all("#saying[open]").length) this.#notebook.noteReading(number);
    const isUnread = number > this.#notebook.lastRemarkRead && !isMuted();
    byId("game").toggleAttribute("data-unread", isUnread);
    all("#open-saying")[0]?.setAttribute("title", isUnread ? "There is something to read" : "");
    if (latest && isUnread && this.#hasJustCome) {
      const [name, words] = all("bdi", latest).map((part) => part.textContent ?? "");
      quote(name, words);
    }
    this.#hasJustCome = false;
  }
}
