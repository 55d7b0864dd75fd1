// The browser's half of commit-then-open: make a seed, send its hash, pin everyone's, then open.

import { sha256 } from "../vendor/sha256.js";
import { seedWords } from "./preferences.js";

const LONGEST_SEED = 100;
// Long enough for another tab, or another device, to use a seed that this page can't find.
const LOST_AFTER_MS = 2500;

/** @typedef {import("./screen.js").Terms} Terms */

/** @param {string} words */
export function newSeed(words) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const random = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const slug = words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{Mark}|['’]/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, LONGEST_SEED - random.length - 1)
    .replace(/^-|-$/g, "");
  return slug ? `${slug}-${random}` : random;
}

/** @param {Terms} terms */
function hashesIn(terms) {
  return Object.fromEntries(terms.pledges.map(({ seat, hash }) => [seat, hash]));
}

/**
 * @param {import("./notebook.js").Pins} pins
 * @param {Terms} terms
 */
function agree(pins, terms) {
  const seats = JSON.stringify(hashesIn(terms));
  return pins.house === terms.house && JSON.stringify(pins.seats) === seats;
}

export class Seeds {
  #lastSaid = "";
  #lostTimer = 0;
  #replacedOnce = false;
  #notebook;
  #send;

  /**
   * @param {import("./notebook.js").Notebook} notebook
   * @param {(message: import("./line.js").Outgoing) => boolean} send
   */
  constructor(notebook, send) {
    this.#notebook = notebook;
    this.#send = send;
  }

  /** The line dropped, so the last message may not have arrived. */
  release() {
    this.#lastSaid = "";
  }

  /**
   * Take whichever step the table is waiting for.
   * @param {import("./screen.js").Table} table
   * @param {boolean} [patient] whether a seed that isn't here may yet turn up
   */
  answer(table, patient = true) {
    clearTimeout(this.#lostTimer);
    const { terms, seat } = table;
    const mine = terms.pledges.find((pledge) => pledge.seat === seat);
    if (table.phase !== "committing" || !mine) return;

    const pins = this.#notebook.pins(terms.fromHand);
    const seed = mine.hash && this.#notebook.seed(terms.fromHand, mine.hash);
    if (pins && !agree(pins, terms)) {
      // Our seed is out, and the others have changed since: to go on would allow a re-roll.
      this.#say("abort", terms);
    } else if (!mine.hash) {
      this.#say("commit", terms, () => this.#freshHash(terms));
    } else if (mine.opened) {
      return;
    } else if (seed) {
      this.#open(table, seed);
    } else if (patient) {
      this.#lostTimer = setTimeout(() => this.answer(table, false), LOST_AFTER_MS);
    } else {
      this.#replaceLostSeed(terms);
    }
  }

  /**
   * What this browser's notes can vouch for, in a sentence.
   * @param {import("./screen.js").Table} table
   */
  standing({ terms, hand }) {
    const pins = this.#notebook.pins(terms.fromHand);
    if (!hand) return "";
    if (!pins) return "This browser wasn’t here for the shuffle, so it has no note of its own.";
    if (!agree(pins, terms)) return "Warning: these are not the commitments this browser noted.";
    if (this.#notebook.lastsOnlyForThisPage) {
      return "This browser noted the commitments, but can’t store them beyond this page.";
    }
    return "This browser noted the commitments before the deal, and they haven’t changed.";
  }

  /**
   * @param {import("./screen.js").Table} table
   * @param {string} seed
   */
  #open({ terms, seat }, seed) {
    if (!terms.pledges.every(({ hash }) => hash)) return;
    this.#notebook.pin(terms.fromHand, { house: terms.house, seats: hashesIn(terms), seat, seed });
    this.#say("open", terms, () => ({ seed }));
  }

  /** @param {Terms} terms */
  #replaceLostSeed(terms) {
    if (terms.pledges.some(({ opened }) => opened)) {
      this.#say("abort", terms);
    } else if (!this.#replacedOnce) {
      // Only once, or two of a player's devices would replace each other's for ever.
      this.#replacedOnce = this.#say("recommit", terms, () => this.#freshHash(terms));
    }
  }

  /** @param {Terms} terms */
  #freshHash(terms) {
    const seed = newSeed(seedWords());
    const hash = sha256(seed);
    this.#notebook.keepSeed(terms.fromHand, hash, seed);
    return { hash };
  }

  /**
   * Say a thing once a round, however often the table is drawn meanwhile.
   * @param {string} type
   * @param {Terms} terms
   * @param {() => object} [details]
   */
  #say(type, { round }, details = () => ({})) {
    const saying = `${type}:${round}`;
    if (saying === this.#lastSaid || !this.#send({ type, round, ...details() })) return false;
    this.#lastSaid = saying;
    return true;
  }
}
