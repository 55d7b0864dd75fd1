// Does the receipt agree with what this browser pinned before the deal, and was shown in it?

import { nameOfCommitment } from "../notebook.js";
import { commitmentFor } from "./deals.js";
import { same } from "./findings.js";

/**
 * @typedef {import("../notebook.js").Notebook} Notebook
 * @typedef {import("./deals.js").Receipt} Receipt
 * @typedef {import("./findings.js").Findings} Findings
 */

/**
 * @param {Findings} findings of the receipt's own deals, to add to
 * @param {Receipt} receipt
 * @param {Notebook} notebook
 * @param {number} seat
 */
export function checkNotes(findings, receipt, notebook, seat) {
  const names = receipt.commitments.map(({ from_hand, seats }) =>
    nameOfCommitment(from_hand, seats),
  );
  for (const [at, name] of names.entries()) {
    const field = `commitments[${at}]`;
    if (names.indexOf(name) < at) findings.add("failed", null, field, "it repeats an earlier one");
    else if (notebook.pins(name)) checkPins(findings, receipt, at, notebook, name);
    else explainMissingPins(findings, receipt, at, notebook, seat);
  }
  for (const name of notebook.commitmentsThatStood()) {
    if (names.includes(name)) continue;
    findings.add("failed", null, "commitments", "one that this device saw in force is missing");
  }
  checkShownCards(findings, receipt, notebook);
}

/**
 * @param {Findings} findings
 * @param {Receipt} receipt
 * @param {number} at
 * @param {Notebook} notebook
 * @param {string} name
 */
function checkPins(findings, receipt, at, notebook, name) {
  const pins = /** @type {import("../notebook.js").Pins} */ (notebook.pins(name));
  const { house, seats } = receipt.commitments[at];
  const field = `commitments[${at}]`;
  const noted = "commitment {is|is not} the one that this device noted before the deal";
  findings.require(house.hash === pins.house, null, `${field}.house`, `the house’s ${noted}`);
  // A game called off at its very start may have had a hash replaced, and no card dealt.
  if (!(receipt.cut_seed || receipt.hands.length || notebook.shown(1))) return;
  const hashes = Object.fromEntries(seats.map(({ seat, hash }) => [seat, hash]));
  findings.require(same(hashes, pins.seats), null, `${field}.seats`, `each player’s ${noted}`);
  const mine = seats.find(({ seat }) => seat === pins.seat)?.seed;
  const words = "your seed {is|is not} the one that this device made";
  findings.require(mine === pins.seed, null, `${field}.seats`, words);
}

/**
 * Innocent if this browser was elsewhere, or lost its notes. If it sat watching, it was passed over.
 * @param {Findings} findings
 * @param {Receipt} receipt
 * @param {number} at
 * @param {Notebook} notebook
 * @param {number} seat
 */
function explainMissingPins(findings, receipt, at, notebook, seat) {
  const { from_hand: from, seats } = receipt.commitments[at];
  const field = `commitments[${at}]`;
  const mine = seats.find((each) => each.seat === seat);
  const earlier = receipt.commitments.slice(0, at).flatMap((each) => each.seats);
  const name = nameOfCommitment(from, seats);
  const wasAsked = mine && (notebook.sawAsked(name) || notebook.seed(name, mine.hash));
  // Storage is cleared all at once, so older pins show that no note of the asking has been lost.
  const hasOlderPins = receipt.commitments
    .slice(0, at)
    .some((each) => notebook.pins(nameOfCommitment(each.from_hand, each.seats)));
  const watched = at > 0 && notebook.watchedBefore(from);
  if (mine && earlier.some(({ hash }) => hash === mine.hash)) {
    findings.add("failed", null, field, "it uses a seed that was already open");
  } else if (watched && (!mine || (hasOlderPins && !wasAsked))) {
    const detail = `you were at the table before hand ${from}, and gave no seed for it`;
    findings.add("failed", null, field, detail);
  } else if (mine) {
    const detail =
      "this device has no notes from before the deal, so it can’t say that the shuffles were " +
      "settled by then, nor that it had a part in them. It may have cleared its notes, as Safari " +
      "does after seven days without a visit, or the game began somewhere else";
    findings.add("not checked", null, field, detail);
    // It saw some of the game, and has no pins for this part: that is how foul play would look.
    if (hasOlderPins || watched) findings.isWhole = false;
  }
}

/**
 * @param {Findings} findings
 * @param {Receipt} receipt
 * @param {Notebook} notebook
 */
export function checkShownCards(findings, receipt, notebook) {
  for (const { n, dealer, dealt, toCrib, starter } of findings.deals) {
    const shown = notebook.shown(n);
    if (!shown) {
      findings.add("not checked", n, "shown", "this device has no note of the cards");
      continue;
    }
    const { moves = [], scores = [] } = receipt.hands[n - 1];
    const thrown = moves.flatMap(({ discard }) => discard ?? []);
    /** @type {Record<string, string[]>} what each place on the table could have held */
    const derived = {
      house: [commitmentFor(receipt, n).house.hash],
      dealer: [`${dealer}`],
      starter: [starter],
      crib: [...thrown.filter((card) => dealt.flat().includes(card)), ...toCrib],
      scores: [scores.join("–")],
    };
    for (const [seat, cards] of dealt.entries()) derived[`seat-${seat}`] = cards;
    for (const [round, cut] of findings.cut?.cuts.entries() ?? []) {
      for (const [seat, card] of cut.entries()) derived[`cut-${round}-${seat}`] = [card];
    }
    const wrong = Object.entries(shown).flatMap(([place, seen]) =>
      seen.filter((each) => !derived[place]?.includes(each)).map((each) => `${place} ${each}`),
    );
    const words = `what this device was shown {is|is not} what the seeds and the receipt give`;
    findings.require(!wrong.length, n, "shown", wrong.length ? `${words}: ${wrong[0]}` : words);
  }
  const next = notebook.shown(receipt.hands.length + 1);
  // Under muggins a crib is face up while it is claimed, before its hand is in the receipt.
  if (next && (receipt.result || (receipt.muggins ? next.scores : next.crib))) {
    findings.add("failed", receipt.hands.length + 1, "hands", "it was dealt, but is left out");
  }
}
