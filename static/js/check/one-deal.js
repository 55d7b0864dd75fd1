// A single deal, from a master, seeds and a hand number that someone typed.

import { sha256 } from "../../vendor/sha256.js";
import { cutForDeal, deal, handSeed, shuffle } from "./derive.js";
import { Findings } from "./findings.js";
import { Unreadable } from "./read.js";

/** @param {FormData} form */
export function deriveOneDeal(form) {
  /** @param {string} name */
  const typed = (name) => `${form.get(name)}`.trim().toLowerCase();
  const [master, commitment] = [typed("master"), typed("commitment")];
  const seeds = typed("seeds")
    .split(/[\s,:;]+/)
    .filter(Boolean);
  const n = Number(typed("hand"));
  if (!/^[0-9a-f]{64}$/.test(master)) throw new Unreadable("the master must be 64 hex digits");
  if (!/^([0-9a-f]{64})?$/.test(commitment)) {
    throw new Unreadable("the commitment must be 64 hex digits, or left empty");
  }
  if (![1, 2].includes(seeds.length) || !seeds.every((seed) => /^[a-z0-9-]{1,100}$/.test(seed))) {
    throw new Unreadable("give one or two seeds, each of the letters a to z, digits and hyphens");
  }
  if (!/^[1-9]\d{0,8}$/.test(typed("hand"))) throw new Unreadable("hands are numbered from 1");

  const findings = new Findings();
  if (commitment) {
    const words = "the master {matches|does not match} that commitment";
    findings.require(sha256(master) === commitment, null, "commitment", words);
  } else {
    const detail = `no commitment was given; this master’s is ${sha256(master)}`;
    findings.add("not checked", null, "commitment", detail);
  }
  findings.cut = cutForDeal(shuffle(handSeed(master, 0), seeds, 0));
  const dealer = (findings.cut.dealer + n - 1) % 2;
  const deck = shuffle(handSeed(master, n), seeds, n);
  findings.deals.push({ n, dealer, deck, ...deal(deck, dealer) });
  findings.add("not checked", n, "dealt", "only you can say that these are the cards you saw");
  return findings;
}
