// What this browser keeps of a game, to check the deals against: its seeds, its pins, and the
// cards that it was shown. Each note has its own key, so two tabs never overwrite each other.

const PREFIX = "fifteen-two";
const GAMES_KEPT = 300;

/**
 * @typedef {{house: string, seats: Record<string, string | null>, seat: number, seed: string}} Pins
 * @typedef {Record<string, string[]>} Shown cards by where they lay, such as "seat-0" or "starter"
 */

export class Notebook {
  /** @type {Map<string, string>} notes that local storage would not take */
  #unsaved = new Map();
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
    if (!this.#read("begun")) {
      forgetOldGames();
      this.#write("begun", Date.now());
    }
  }

  get lastsOnlyForThisPage() {
    return this.#unsaved.size > 0;
  }

  /**
   * @param {string} commitment
   * @param {string} hash
   * @returns {string | null}
   */
  seed(commitment, hash) {
    return this.#read(`seed:${commitment}:${hash}`);
  }

  /**
   * @param {string} commitment
   * @param {string} hash
   * @param {string} seed
   */
  keepSeed(commitment, hash, seed) {
    this.#write(`seed:${commitment}:${hash}`, seed);
  }

  /**
   * @param {string} commitment
   * @returns {Pins | null}
   */
  pins(commitment) {
    return this.#read(`pins:${commitment}`);
  }

  /**
   * The first pins stand for good.
   * @param {string} commitment
   * @param {Pins} pins
   */
  pin(commitment, pins) {
    if (!this.pins(commitment)) this.#write(`pins:${commitment}`, pins);
  }

  /** @param {number} afterHand */
  noteTakingOver(afterHand) {
    this.#write(`took-over:${afterHand}`, true);
  }

  /** @param {number} afterHand */
  askedToTakeOver(afterHand) {
    return Boolean(this.#read(`took-over:${afterHand}`));
  }

  /**
   * Only ever adds, so a server that changed a card would leave both on record.
   * @param {number} hand
   * @param {Shown} shown
   */
  note(hand, shown) {
    /** @type {Shown} */
    const kept = this.#read(`shown:${hand}`) ?? {};
    for (const [place, cards] of Object.entries(shown)) {
      kept[place] = [...new Set([...(kept[place] ?? []), ...cards])];
    }
    this.#write(`shown:${hand}`, kept);
  }

  /** @param {string} name */
  #read(name) {
    const key = `${PREFIX}:${this.#game}:${name}`;
    try {
      return JSON.parse(this.#unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #write(name, value) {
    const key = `${PREFIX}:${this.#game}:${name}`;
    try {
      localStorage.setItem(key, JSON.stringify(value));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, JSON.stringify(value));
    }
  }
}

function forgetOldGames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}:`));
    const old = keys
      .filter((key) => key.endsWith(":begun"))
      .sort((a, b) => Number(localStorage[b]) - Number(localStorage[a]))
      .slice(GAMES_KEPT)
      .map((key) => key.split(":")[1]);
    for (const key of keys) if (old.includes(key.split(":")[1])) localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so there is nothing in it to forget.
  }
}
