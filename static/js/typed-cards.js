// Finding cards in what was typed, so that a picker can add one or take one out, and leave the
// words round them alone. The server is what reads the text in the end.

const RANKS = "A23456789TJQK";
const NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = "CDHS";
const SYMBOLS = "♣♦♥♠";
const SPELT = "(?: of)? (club|diamond|heart|spade)s?";
const CARD = `(${NAMES.join("|")})(?:${SPELT})?|(10|[${RANKS}X])(?:${SPELT}|([${SUITS}${SYMBOLS}]))?`;
// Only a whole word is cards: "jacks" has no king of spades in it.
const WORD = new RegExp(
  `(^|[^a-z\\d])(?!that\\b|as (?:the|my|dealer|non|pone))((?:${CARD})+)(?![a-z\\d])`,
  "gi",
);

/**
 * Each card's code, which is only its rank if it has no suit, and its place.
 * @param {string} text
 */
export function cardsIn(text) {
  return [...text.matchAll(WORD)].flatMap(({ index, 1: before, 2: word }) =>
    [...word.matchAll(new RegExp(CARD, "gi"))].map((found) => {
      const [whole, name, ofName, letter, ofLetter, sign] = found;
      const rank = name ? RANKS[NAMES.indexOf(name.toLowerCase())] : letter.replace("10", "T");
      const suit = (ofName ?? ofLetter ?? sign ?? "").charAt(0);
      const code = (rank + (SUITS[[...SYMBOLS].indexOf(suit)] ?? suit)).toUpperCase();
      const start = index + before.length + found.index;
      return { code, start, end: start + whole.length };
    }),
  );
}

/**
 * The text without this card if it had it, and otherwise with it at the end.
 * @param {string} text
 * @param {string} card
 */
export function toggled(text, card) {
  const found = cardsIn(text).find(({ code }) => code === card);
  if (!found) return `${text.trim()} ${card}`.trim();
  const [before, after] = [text.slice(0, found.start), text.slice(found.end)];
  return (before + (/(^|\s)$/.test(before) ? after.replace(/^[\s,]+/, "") : after)).trim();
}

/**
 * Press the keys of the cards in the text, and disable the rest once there are enough.
 * @param {HTMLElement} picker
 * @param {string} text
 * @param {number} most
 */
export function markKeys(picker, text, most) {
  const cards = cardsIn(text).map(({ code }) => code);
  for (const key of picker.querySelectorAll("button")) {
    const chosen = cards.includes(cardOn(key));
    key.setAttribute("aria-pressed", `${chosen}`);
    key.disabled = !chosen && cards.length >= most;
  }
}

/** @param {HTMLElement} key */
export function cardOn(key) {
  return key.querySelector("[data-card]")?.getAttribute("data-card") ?? "";
}
