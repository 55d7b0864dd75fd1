// From seeds to cards, written from the published steps and sharing nothing with the server.

import { sha256 } from "../../vendor/sha256.js";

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
 */
export function deal(deck, dealer) {
  /** @param {number} first */
  const everyOtherFrom = (first) => [0, 2, 4, 6, 8, 10].map((down) => deck[first - down]);
  return {
    dealt: [0, 1].map((seat) => everyOtherFrom(seat === dealer ? 50 : 51)),
    starter: deck[39],
  };
}

/** @param {string[]} deck the shuffle for hand 0 */
export function cutForDeal(deck) {
  /** @type {string[][]} */
  const cuts = [];
  for (let top = 51; top > 0; top -= 2) {
    const cut = [deck[top], deck[top - 1]];
    cuts.push(cut);
    const [first, second] = cut.map((card) => PACK.indexOf(card) >> 2);
    if (first !== second) return { cuts, dealer: first < second ? 0 : 1 };
  }
  return { cuts, dealer: 0 };
}
