// Every score in a hand, so that cards can be named as they are tapped. The server still counts.

const RANKS = "A23456789TJQK";

/** @typedef {{kind: string, cards: string[], points: number}} Combination */

/** @param {string} card */
const rankOf = (card) => RANKS.indexOf(card[0]);

/** @param {string[]} cards */
export function total(cards) {
  return cards.reduce((sum, card) => sum + Math.min(rankOf(card) + 1, 10), 0);
}

/** @param {string[]} cards */
export function isRun(cards) {
  const ranks = cards.map(rankOf).sort((a, b) => a - b);
  return ranks.length > 2 && ranks.every((rank, n) => rank === ranks[0] + n);
}

/**
 * His nob is the jack with the starter, as those are the two cards that make it.
 * @param {string[]} hand
 * @param {string} starter
 * @param {boolean} isCrib
 * @param {boolean} [withParts] whether to list runs and flushes that are part of a longer one too
 * @returns {Combination[]}
 */
export function combinations(hand, starter, isCrib, withParts = false) {
  const every = [...hand, starter];
  const sets = Array.from({ length: 2 ** every.length }, (_, bits) =>
    every.filter((_, n) => (bits >> n) & 1),
  );
  const runs = sets.filter(isRun);
  const longest = Math.max(...runs.map((run) => run.length));
  const flushes = [every, ...(isCrib ? [] : [hand])].filter((cards) =>
    cards.every((card) => card[1] === cards[0][1]),
  );
  /** @type {[string, string[][], (cards: string[]) => number][]} */
  const kinds = [
    ["fifteen", sets.filter((cards) => total(cards) === 15), () => 2],
    ["pair", sets.filter(([a, b, c]) => b && !c && a[0] === b[0]), () => 2],
    ["run", runs.filter((run) => withParts || run.length === longest), (cards) => cards.length],
    ["flush", withParts ? flushes : flushes.slice(0, 1), (cards) => cards.length],
    ["nob", hand.filter((card) => card === `J${starter[1]}`).map((j) => [j, starter]), () => 1],
  ];
  return kinds.flatMap(([kind, found, points]) =>
    found.map((cards) => ({ kind, cards, points: points(cards) })),
  );
}
