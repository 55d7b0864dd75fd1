// What a check found, in the same shape as `cribbage verify --json`.

/**
 * @typedef {"passed" | "failed" | "not checked"} Status
 * @typedef {{status: Status, hand: number | null, field: string, detail: string}} Check
 * @typedef {{n: number, dealer: number, deck: string[], dealt: string[][], toCrib: string[],
 *   starter: string}} Deal
 */

export const STATED = "stated, not proved: ";

export class Findings {
  /** @type {Check[]} */
  checks = [];
  /** @type {Deal[]} as derived here, whatever the receipt says */
  deals = [];
  /** @type {{cuts: string[][], dealer: number} | null} */
  cut = null;
  /** @type {string[]} by seat */
  names = [];
  /** Whether there was a finished game to check, and all of the checking was done. */
  isWhole = false;

  /**
   * @param {Status} status
   * @param {number | null} hand
   * @param {string} field
   * @param {string} detail
   */
  add(status, hand, field, detail) {
    this.checks.push({ status, hand, field, detail });
  }

  /**
   * @param {boolean} holds
   * @param {number | null} hand
   * @param {string} field
   * @param {string} words with its two readings in braces, such as "it {is|is not} so"
   */
  require(holds, hand, field, words) {
    // The last braces, so that none in a name before them can be mistaken for ours.
    const detail = words.replace(/\{([^{|]*)\|([^{}]*)\}(?=[^{]*$)/, holds ? "$1" : "$2");
    this.add(holds ? "passed" : "failed", hand, field, detail);
  }

  /**
   * @param {string} field
   * @param {string} claim which the receipt makes, and nothing here can prove
   */
  addStated(field, claim) {
    this.add("not checked", null, field, STATED + claim);
  }

  /** @param {Status} status */
  thatAre(status) {
    return this.checks.filter((check) => check.status === status);
  }

  get verdict() {
    if (this.thatAre("failed").length) return "failed";
    return this.isWhole ? "verified" : "matches so far";
  }
}

/**
 * @param {unknown} first
 * @param {unknown} second
 */
export function same(first, second) {
  return JSON.stringify(first) === JSON.stringify(second);
}
