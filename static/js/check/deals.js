// Do a receipt's seeds match their commitments, and its cards follow from its seeds?

import { sha256 } from "../../vendor/sha256.js";
import { checkClaims } from "./claims.js";
import { cutForDeal, deal, handSeed, shuffle } from "./derive.js";
import { Findings, same } from "./findings.js";
import { FORMS, formNamed, misplacedOption, seatsOf, whyNoForm } from "./forms.js";

const MOST_HANDS = 363;

/**
 * @typedef {{hash: string, seed: string | null}} Sealed
 * @typedef {{from_hand: number, house: Sealed, seats: (Sealed & {seat: number})[]}} Commitment
 * @typedef {{seat: number, discard?: string[], claim?: number, accept?: boolean, muggins?: number,
 *   by?: string}} Move
 * @typedef {Omit<import("./findings.js").Deal, "toCrib"> & {hand_seed: string, scores: number[],
 *   moves: Move[]}} Hand
 * @typedef {{rules: string, muggins?: boolean, first_dealer?: number | null, dealt_by?: unknown,
 *   players?: unknown[],
 *   commitments: Commitment[], cut_seed: string | null, hands: Hand[],
 *   result: {winner: number | null, reason: string} | null, solo?: boolean, assisted?: unknown,
 *   game?: unknown}} Receipt
 */

/** @param {Receipt} receipt */
export function checkDeals(receipt) {
  const findings = new Findings();
  const fault = FORMS.has(receipt.rules)
    ? misplacedOption(receipt)
    : { field: "rules", cause: whyNoForm(`${receipt.rules}`) };
  if (fault) {
    findings.add("failed", null, fault.field, fault.cause);
    return findings;
  }
  try {
    findings.names = seatsOf(formNamed(receipt.rules)).map((seat) => {
      const name = receipt.players?.[seat];
      return typeof name === "string" && name.trim() ? name.slice(0, 40) : `Seat ${seat}`;
    });
    if (receipt.hands.length > MOST_HANDS) throw new RangeError();
    for (const at of receipt.commitments.keys()) checkCommitment(findings, receipt, at);
    if (receipt.hands.length) checkHands(findings, receipt);
    else findings.add("not checked", null, "hands", "there is no counted hand in it to check");
    checkClaims(findings, receipt);
    findings.isWhole = Boolean((receipt.result || isSolo(receipt)) && receipt.hands.length);
  } catch {
    findings.add("failed", null, "receipt", "a field is missing, or is not what it should be");
  }
  return findings;
}

/**
 * @param {Receipt} receipt
 * @param {number} n
 */
export function commitmentFor({ commitments }, n) {
  return commitments.filter((each) => each.from_hand <= n).at(-1) ?? commitments[0];
}

/** @param {Receipt} receipt a finished practice or daily hand, which has no result */
function isSolo({ solo, commitments: [first], hands }) {
  return solo && first.house.seed && first.seats[0]?.seed === "solo" && hands.length === 1;
}

/** @param {string | null} text */
function lower(text) {
  return /** @type {string} */ (text).toLowerCase();
}

/**
 * @param {Findings} findings
 * @param {Receipt} receipt
 * @param {number} at
 */
function checkCommitment(findings, { commitments, hands, result, rules }, at) {
  const form = formNamed(rules);
  const { from_hand: from, house, seats } = commitments[at];
  const field = `commitments[${at}]`;
  const earliest = at ? Math.max(2, commitments[at - 1].from_hand) : 1;
  // Strictly, for an extra seed in the list would let the house choose the cards.
  const listed = seats.map(({ seat }) => seat);
  const inOrder = seatsOf(form).filter((seat) => listed.includes(seat));
  if (!same(listed, inOrder)) {
    findings.add("failed", null, `${field}.seats`, "they are not each seat once, in order");
  }
  if (!(Number.isInteger(from) && from >= earliest && from <= (at ? hands.length + 1 : 1))) {
    findings.add("failed", null, `${field}.from_hand`, "it is out of order, or beyond the game");
  }
  if (at && form.seats > 2) {
    findings.add(
      "failed",
      null,
      field,
      "with more than two playing, nobody can take over the deal",
    );
  } else if (at && commitments[0].seats.length < 2) {
    findings.add("failed", null, field, "only a game between people can change its seeds");
  }
  if (hands.length && !(seats.length && seats.every(({ seed }) => seed))) {
    findings.add("failed", null, `${field}.seats`, "hands were dealt, but a seed is missing");
  }

  const matches = "seed {matches|does not match} its commitment";
  if (house.seed) {
    const holds = sha256(lower(house.seed)) === lower(house.hash);
    findings.require(holds, null, `${field}.house`, `the house’s ${matches}`);
  } else if (result || at < commitments.length - 1) {
    findings.add("failed", null, `${field}.house`, "its seed should have been shown by now");
  } else {
    const detail = "the house’s seed is shown when the game ends, and the hands’ seeds rest on it";
    findings.add("not checked", null, `${field}.house`, detail);
  }
  for (const [place, { seat, hash, seed }] of seats.entries()) {
    if (!seed) continue;
    const words = `${findings.names[seat]}’s ${matches}`;
    findings.require(sha256(lower(seed)) === lower(hash), null, `${field}.seats[${place}]`, words);
  }
}

/**
 * @param {Findings} findings
 * @param {Receipt} receipt
 */
function checkHands(findings, receipt) {
  /**
   * @param {string} seed
   * @param {number} n
   */
  function deckFrom(seed, n) {
    const { house, seats } = commitmentFor(receipt, Math.max(n, 1));
    if (house.seed) {
      const follows = lower(seed) === handSeed(lower(house.seed), n);
      const words = "the seed {follows|does not follow} from the house’s";
      findings.require(follows, n || null, n ? "hand_seed" : "cut_seed", words);
    }
    const seatSeeds = seats.map((each) => lower(each.seed));
    return shuffle(lower(seed), seatSeeds, n);
  }

  const form = formNamed(receipt.rules);
  const toCut = receipt.cut_seed ? deckFrom(receipt.cut_seed, 0) : null;
  let first = receipt.first_dealer ?? null;
  if (first === null) {
    if (!toCut) {
      findings.add("failed", null, "cut_seed", "it is missing, though hands were dealt");
      return;
    }
    findings.cut = cutForDeal(toCut, form);
    first = findings.cut.dealer;
  } else if (!seatsOf(form).includes(first)) {
    findings.add("failed", null, "first_dealer", "this form has no such seat");
    return;
  }
  for (const [at, hand] of receipt.hands.entries()) {
    const n = at + 1;
    const dealer = (first + at) % form.seats;
    const deck = deckFrom(hand.hand_seed, n);
    const derived = { n, dealer, deck, ...deal(deck, dealer, form) };
    findings.deals.push(derived);
    if (hand.n !== n) findings.add("failed", n, "n", "the hands are not numbered in order");
    for (const [field, words] of compared(findings.cut ? "the cut" : "the stated first dealer")) {
      findings.require(same(hand[field], derived[field]), n, field, words);
    }
    const given = commitmentFor(receipt, n).seats.map(({ seat }) => seat);
    for (const { seat } of receipt.commitments[0].seats.filter((s) => !given.includes(s.seat))) {
      const detail = `dealt without ${findings.names[seat]}’s seed, so not proved to them`;
      findings.add("not checked", n, "seats", detail);
    }
  }
}

/** @param {string} firstDeal what settled it */
function compared(firstDeal) {
  return /** @type {const} */ ([
    ["deck", "the 52 cards {are|are not} the shuffle of the seeds"],
    ["dealer", `the dealer {follows|does not follow} from ${firstDeal}`],
    ["dealt", "the hands {are|are not} what that shuffle deals"],
    ["starter", "the starter {is|is not} the next card"],
  ]);
}
