// What this browser keeps of a game, to check the deals against: its seeds, its pins, and the
// cards that it was shown. Each note has its own key, so two tabs never overwrite each other.

const PREFIX = "fifteen-two";
const GAMES_KEPT = 300;

/**
 * @typedef {{house: string, seats: Record<string, string | null>, seat: number, seed: string}} Pins
 * @typedef {Record<string, string[]>} Shown cards by where they lay, such as "seat-0" or "starter"
 */

/** @type {Map<string, string>} notes that local storage would not take */
const unsaved = new Map();

/**
 * What a commitment is filed under. A game has one first commitment, and between two hands at
 * most one for each set of seats, so the server can't ask the same question twice.
 * @param {number} fromHand
 * @param {{seat: number}[]} seats
 */
export function nameOfCommitment(fromHand, seats) {
  return fromHand === 1 ? "1" : `${fromHand}/${seats.map(({ seat }) => seat).join("+")}`;
}

export class Notebook {
  #game;
  #frozen;

  /**
   * @param {string} game
   * @param {Record<string, string>} [frozen] notes to read in place of the live ones
   */
  constructor(game, frozen) {
    this.#game = game;
    this.#frozen = frozen;
  }

  /** The notes as they are now, whatever is added later. */
  snapshot() {
    return new Notebook(this.#game, { ...stored(), ...Object.fromEntries(unsaved) });
  }

  begin() {
    if (this.#read("begun")) return;
    forgetOldGames();
    this.#write("begun", Date.now());
  }

  /** @returns {number} */
  get lastRemarkRead() {
    return this.#read("remark") ?? 0;
  }

  /** @param {number} remark */
  noteReading(remark) {
    this.#write("remark", remark);
  }

  get lastsOnlyForThisPage() {
    return unsaved.size > 0;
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
    const kept = this.shown(hand) ?? {};
    for (const [place, cards] of Object.entries(shown)) {
      kept[place] = [...new Set([...(kept[place] ?? []), ...cards])];
    }
    this.#write(`shown:${hand}`, kept);
  }

  /**
   * @param {number} hand
   * @returns {Shown | null}
   */
  shown(hand) {
    return this.#read(`shown:${hand}`);
  }

  /** @param {string} commitment one that the table asked this seat to join */
  noteAsked(commitment) {
    this.#write(`asked:${commitment}`, true);
  }

  /** @param {string} commitment */
  sawAsked(commitment) {
    return Boolean(this.#read(`asked:${commitment}`));
  }

  /** @param {string[]} commitments */
  noteStanding(commitments) {
    this.#write("stood", [...new Set([...this.commitmentsThatStood(), ...commitments])]);
  }

  /** @returns {string[]} */
  commitmentsThatStood() {
    return this.#read("stood") ?? [];
  }

  /** @param {number} hand one that the player waited for at the table, without a break */
  noteWatching(hand) {
    this.#write(`watched:${hand}`, true);
  }

  /** @param {number} hand */
  watchedBefore(hand) {
    return Boolean(this.#read(`watched:${hand}`));
  }

  /** @param {string} name */
  #read(name) {
    const key = `${PREFIX}:${this.#game}:${name}`;
    try {
      const text = this.#frozen ? this.#frozen[key] : (unsaved.get(key) ?? localStorage[key]);
      return JSON.parse(text ?? "null");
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
      unsaved.delete(key);
    } catch {
      unsaved.set(key, JSON.stringify(value));
    }
  }
}

/** @returns {Record<string, string>} */
function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

function forgetOldGames() {
  const notes = stored();
  const keys = Object.keys(notes).filter((key) => key.startsWith(`${PREFIX}:`));
  const old = keys
    .filter((key) => key.endsWith(":begun"))
    .sort((a, b) => Number(notes[b]) - Number(notes[a]))
    .slice(GAMES_KEPT)
    .map((key) => key.split(":")[1]);
  for (const key of keys) if (old.includes(key.split(":")[1])) localStorage.removeItem(key);
}
