// From seeds to cards, written from the published steps and sharing nothing with the server.

import { sha256 } from "../../vendor/sha256.js";
import { seatsOf } from "./forms.js";

/** @typedef {import("./forms.js").Form} Form */

const PACK = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/**
 * @param {string} master
 * @param {number} n
 */
export function handSeed(master, n) {
  return sha256(`${master}:${n}`);
}

/** @param {string} text */
function* bytesFrom(text) {
  for (let counter = 0; ; counter++) {
    const block = sha256(`${text}:${counter}`);
    for (let at = 0; at < block.length; at += 2) yield Number.parseInt(block.slice(at, at + 2), 16);
  }
}

/**
 * @param {string} seed the hand's
 * @param {string[]} seatSeeds
 * @param {number} n
 */
export function shuffle(seed, seatSeeds, n) {
  const deck = [...PACK];
  let i = deck.length - 1;
  for (const byte of bytesFrom(`${seed}:${seatSeeds.join(":")}:${n}`)) {
    if (byte >= 256 - (256 % (i + 1))) continue;
    const j = byte % (i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
    if (--i === 0) break;
  }
  return deck;
}

/**
 * @param {string[]} deck
 * @param {number} dealer
 * @param {Form} form
 */
export function deal(deck, dealer, form) {
  const pack = [...deck];
  const draw = () => /** @type {string} */ (pack.pop());
  /** @type {string[][]} */
  const dealt = seatsOf(form).map(() => []);
  for (let card = 1; card <= form.seats * form.dealt; card++) {
    dealt[(dealer + card) % form.seats].push(draw());
  }
  const toCrib = Array.from({ length: form.toCrib }, draw);
  return { dealt, toCrib, starter: draw() };
}

/**
 * @param {string[]} deck the shuffle for hand 0
 * @param {Form} form
 */
export function cutForDeal(deck, form) {
  /** @type {string[][]} */
  const cuts = [];
  for (let left = deck.length; left >= form.seats; left -= form.seats) {
    const cut = seatsOf(form).map((seat) => deck[left - 1 - seat]);
    cuts.push(cut);
    const ranks = cut.map((card) => PACK.indexOf(card) >> 2);
    const lowest = seatsOf(form).filter((seat) => ranks[seat] === Math.min(...ranks));
    if (lowest.length === 1) return { cuts, dealer: lowest[0] };
  }
  return { cuts, dealer: 0 };
}
