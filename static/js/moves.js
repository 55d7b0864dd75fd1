// The player's side of a move: choosing cards, sending them, and showing that they have gone.

import "./dialogs.js";
import { all, byId, notify, onClick } from "./page.js";
import { preference } from "./preferences.js";
import { readTable } from "./screen.js";

export const NOT_SENT = "Not connected yet, so that wasn’t sent. Try again in a moment.";
/** @type {Record<string, number>} */
const AUTO_GO_MS = { relaxed: 1600, normal: 900, instant: 500 };

export class Moves {
  /** @type {string[]} */
  #chosen = [];
  /** @type {{cards: string[]} | null} a move that the server has yet to answer */
  #sent = null;
  /** @type {HTMLButtonElement[]} */
  #heldDown = [];
  #decision = "";
  #autoGo = 0;
  #send;

  /** @param {(message: import("./socket.js").Outgoing) => boolean} send */
  constructor(send) {
    this.#send = send;
    onClick("#hand button", ({ dataset }) => this.#tap(dataset.card ?? ""));
    onClick("[data-send]", ({ dataset }) => this.#press(dataset.send ?? ""));
    byId("preferences").addEventListener("change", () => this.refresh());
  }

  /** The move was refused, or the line dropped: let the player try again. */
  release() {
    this.#sent = null;
    for (const button of this.#heldDown.splice(0)) button.disabled = false;
    this.#show();
  }

  /** Put the player's own marks back on a table that has just been drawn. */
  refresh() {
    const { hand, step, act } = readTable();
    const decision = `${hand}:${step}:${act}`;
    if (decision !== this.#decision) {
      this.#decision = decision;
      this.#chosen = [];
      this.#sent = null;
      this.#heldDown = [];
    }
    this.#show();
    clearTimeout(this.#autoGo);
    if (act === "go" && preference("auto_go")) {
      this.#autoGo = setTimeout(() => this.#press("go"), AUTO_GO_MS[`${preference("pace")}`]);
    }
  }

  /**
   * @param {string} type "claim" or "muggins"
   * @param {number} total
   */
  sayTotal(type, total) {
    this.#submit({ type, total }, []);
    this.#show();
  }

  /** @param {string} card */
  #tap(card) {
    const chosen = this.#chosen.includes(card);
    if (readTable().act === "discard") {
      // One card too many takes the place of the one chosen longest ago.
      const others = this.#chosen.filter((other) => other !== card);
      this.#chosen = chosen ? others : [...others, card].slice(-cardsToThrow());
    } else if (preference("tap_twice") && !chosen) {
      this.#chosen = [card];
    } else {
      this.#submit({ type: "play", card }, [card]);
    }
    this.#show();
  }

  /** @param {string} type */
  #press(type) {
    if (type === "discard") this.#submit({ type, cards: this.#chosen }, this.#chosen);
    else this.#submit({ type }, []);
    this.#show();
  }

  /**
   * @param {import("./socket.js").Outgoing} message
   * @param {string[]} cards
   */
  #submit(message, cards) {
    const { hand, step, act } = readTable();
    const isTheDecision = message.type === act || message.type === "muggins";
    if (isTheDecision && this.#sent) return;
    if (!this.#send({ ...message, hand, step })) {
      notify(NOT_SENT);
    } else if (isTheDecision) {
      this.#sent = { cards };
    }
  }

  #show() {
    const { act } = readTable();
    const choosing = act === "discard" || (act === "play" && preference("tap_twice"));
    for (const button of all("#hand button")) {
      const card = button.dataset.card ?? "";
      if (choosing) button.setAttribute("aria-pressed", `${this.#chosen.includes(card)}`);
      else button.removeAttribute("aria-pressed");
      button.classList.toggle("sent", Boolean(this.#sent?.cards.includes(card)));
    }
    for (const button of buttons("#send-to-crib")) {
      button.disabled = this.#chosen.length !== cardsToThrow();
    }
    if (!this.#sent) return;
    const answers = `#table :is([data-send="${act}"], [data-sends] button):enabled`;
    for (const button of buttons(`#hand :enabled, ${answers}`)) {
      button.disabled = true;
      this.#heldDown.push(button);
    }
  }
}

function cardsToThrow() {
  return Number(byId("send-to-crib").dataset.cards);
}

/** @param {string} selector */
function buttons(selector) {
  return /** @type {HTMLButtonElement[]} */ (all(selector));
}
