// A single deal, from a master, seeds and a hand number that someone typed.

import { sha256 } from "../../vendor/sha256.js";
import { cutForDeal, deal, handSeed, shuffle } from "./derive.js";
import { Findings } from "./findings.js";
import { formNamed, misplacedOption, seatsOf } from "./forms.js";
import { Unreadable } from "./read.js";

/** @param {FormData} fields */
export function deriveOneDeal(fields) {
  /** @param {string} name */
  const typed = (name) => `${fields.get(name)}`.trim().toLowerCase();
  const form = formNamed(typed("rules"));
  const [master, commitment] = [typed("master"), typed("commitment")];
  const seeds = typed("seeds")
    .split(/[\s,:;]+/)
    .filter(Boolean);
  const n = Number(typed("hand"));
  if (!/^[0-9a-f]{64}$/.test(master)) throw new Unreadable("the master must be 64 hex digits");
  if (!/^([0-9a-f]{64})?$/.test(commitment)) {
    throw new Unreadable("the commitment must be 64 hex digits, or left empty");
  }
  if (!seeds.length || !seeds.every((seed) => /^[a-z0-9-]{1,100}$/.test(seed))) {
    throw new Unreadable("give each person’s seed, of the letters a to z, digits and hyphens");
  }
  if (seeds.length > form.seats) {
    throw new Unreadable(`that is ${seeds.length} seeds, but this form has ${form.seats} seats`);
  }
  if (!/^[1-9]\d{0,8}$/.test(typed("hand"))) throw new Unreadable("hands are numbered from 1");
  let first = statedDealer(typed("first_dealer"), typed("rules"));

  const findings = new Findings();
  findings.names = seatsOf(form).map((seat) => `Seat ${seat}`);
  if (commitment) {
    const words = "the master {matches|does not match} that commitment";
    findings.require(sha256(master) === commitment, null, "commitment", words);
  } else {
    const detail = `no commitment was given; this master’s is ${sha256(master)}`;
    findings.add("not checked", null, "commitment", detail);
  }
  if (first === null) {
    findings.cut = cutForDeal(shuffle(handSeed(master, 0), seeds, 0), form);
    first = findings.cut.dealer;
  } else {
    findings.addStated("first_dealer", `a match gave seat ${first} the first deal, with no cut`);
  }
  const dealer = (first + n - 1) % form.seats;
  const deck = shuffle(handSeed(master, n), seeds, n);
  findings.deals.push({ n, dealer, deck, ...deal(deck, dealer, form) });
  findings.add("not checked", n, "dealt", "only you can say that these are the cards you saw");
  return findings;
}

/**
 * @param {string} typed
 * @param {string} rules
 */
function statedDealer(typed, rules) {
  if (!typed) return null;
  const misplaced = misplacedOption({ rules, first_dealer: typed });
  if (misplaced) throw new Unreadable(`leave the first dealer empty: ${misplaced.cause}`);
  const seats = seatsOf(formNamed(rules));
  if (seats.map(String).includes(typed)) return Number(typed);
  throw new Unreadable(`the first dealer is a seat from 0 to ${seats.at(-1)}, or left empty`);
}
