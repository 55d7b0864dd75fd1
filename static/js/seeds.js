// The browser's half of commit-then-open: make a seed, send its hash, pin everyone's, then open.

import { sha256 } from "../vendor/sha256.js";
import { nameOfCommitment } from "./notebook.js";
import { seedWords } from "./preferences.js";

const LONGEST_SEED = 100;
// Long enough for another tab, or another device, to use a seed that this page can't find.
const LOST_AFTER_MS = 2500;

/**
 * @typedef {import("./screen.js").Commitment} Commitment
 * @typedef {import("./screen.js").Table} Table
 */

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

/** @param {Commitment} commitment */
function nameOf({ fromHand, pledges }) {
  return nameOfCommitment(fromHand, pledges);
}

/** @param {Commitment} commitment */
function hashesIn(commitment) {
  return Object.fromEntries(commitment.pledges.map(({ seat, hash }) => [seat, hash]));
}

/**
 * @param {import("./notebook.js").Pins} pins
 * @param {Commitment} commitment
 */
function agree(pins, commitment) {
  const seats = JSON.stringify(hashesIn(commitment));
  return pins.house === commitment.house && JSON.stringify(pins.seats) === seats;
}

export class Seeds {
  #lastSaid = "";
  #lostTimer = 0;
  #replacedOnce = false;
  #notebook;
  #send;

  /**
   * @param {import("./notebook.js").Notebook} notebook
   * @param {(message: import("./socket.js").Outgoing) => boolean} send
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
   * @param {Table} table
   * @param {boolean} [patient] whether a seed that isn't here may yet turn up
   */
  answer(table, patient = true) {
    clearTimeout(this.#lostTimer);
    const { asked } = table.terms;
    const mine = asked?.pledges.find((pledge) => pledge.seat === table.seat);
    if (!asked || !mine || !this.#hasAReason(table, asked)) return;

    const pins = this.#notebook.pins(nameOf(asked));
    const seed = mine.hash && this.#notebook.seed(nameOf(asked), mine.hash);
    if (pins && !agree(pins, asked)) {
      // Our seed is out, and the others have changed since: to go on would allow a re-roll.
      this.#giveUp(table, "altered");
    } else if (!mine.hash) {
      this.#say("commit", table, () => this.#freshHash(asked));
    } else if (mine.opened) {
      return;
    } else if (seed) {
      this.#open(table, asked, seed);
    } else if (patient) {
      this.#lostTimer = setTimeout(() => this.answer(table, false), LOST_AFTER_MS);
    } else {
      this.#replaceLostSeed(table, asked);
    }
  }

  /**
   * What this browser's notes can vouch for, in a sentence.
   * @param {Table} table
   */
  standing({ terms, seat }) {
    const agreement = terms.standing
      .filter(({ pledges }) => pledges.some((pledge) => pledge.seat === seat))
      .map((commitment) => {
        const pins = this.#notebook.pins(nameOf(commitment));
        return pins && agree(pins, commitment);
      });
    if (!agreement.length) return "";
    if (agreement.includes(false)) {
      return "Warning: this is not the shuffle that your device noted before the deal.";
    }
    if (agreement.includes(null)) {
      return "Your device has no note of its own of some shuffles. It may have missed them, or forgotten them, as an iPhone or iPad does after a week.";
    }
    if (this.#notebook.lastsOnlyForThisPage) {
      return "Your device noted the shuffles, but can’t store them beyond this page.";
    }
    return "Your device noted that the shuffles were settled before the deal, and they haven’t changed.";
  }

  /**
   * Seeds change mid-game only if this player took over the deal, or to let someone back in.
   * @param {Table} table
   * @param {Commitment} asked
   */
  #hasAReason({ terms }, asked) {
    const present = terms.standing.at(-1);
    if (!present) return asked.fromHand === 1;
    if (asked.pledges.length > present.pledges.length) return true;
    return this.#notebook.askedToTakeOver(asked.fromHand - 1);
  }

  /**
   * @param {Table} table
   * @param {Commitment} asked
   * @param {string} seed
   */
  #open(table, asked, seed) {
    if (!asked.pledges.every(({ hash }) => hash)) return;
    const pins = { house: asked.house, seats: hashesIn(asked), seat: table.seat, seed };
    this.#notebook.pin(nameOf(asked), pins);
    this.#say("open", table, () => ({ seed }));
  }

  /**
   * @param {Table} table
   * @param {Commitment} asked
   */
  #replaceLostSeed(table, asked) {
    if (asked.pledges.some(({ opened }) => opened)) {
      this.#giveUp(table, "afresh");
    } else if (!this.#replacedOnce) {
      // Only once, or two of a player's devices would replace each other's for ever.
      this.#replacedOnce = this.#say("recommit", table, () => this.#freshHash(asked));
    }
  }

  /**
   * Mid-game, silence is enough: the present commitment stands.
   * @param {Table} table
   * @param {"altered" | "afresh"} why with "afresh", a new game takes this one's place
   */
  #giveUp(table, why) {
    if (table.phase === "committing") this.#say("abort", table, () => ({ why }));
  }

  /** @param {Commitment} asked */
  #freshHash(asked) {
    const seed = newSeed(seedWords());
    const hash = sha256(seed);
    this.#notebook.keepSeed(nameOf(asked), hash, seed);
    return { hash };
  }

  /**
   * Say a thing once a round, however often the table is drawn meanwhile.
   * @param {string} type
   * @param {Table} table
   * @param {() => object} [details]
   */
  #say(type, { terms: { round } }, details = () => ({})) {
    const saying = `${type}:${round}`;
    if (saying === this.#lastSaid || !this.#send({ type, round, ...details() })) return false;
    this.#lastSaid = saying;
    return true;
  }
}
