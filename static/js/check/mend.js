// Undoing what wrapping and retyping do to a receipt's values, where only one thing was meant.

const ONE_WORD = "format game rules hash seed cut_seed hand_seed by reason".split(" ");
const CARDS = "deck dealt starter discard play".split(" ");

/**
 * @param {any} value
 * @param {string} [field]
 * @returns {any} with its fields in order of name, so that two copies can be compared
 */
export function mended(value, field = "") {
  if (Array.isArray(value)) return value.map((inner) => mended(inner, field));
  if (typeof value === "string" && CARDS.includes(field)) {
    return unbroken(value)
      .normalize("NFKC")
      .toUpperCase()
      .replace("10", "T")
      .replace(/([♣♦♥♠])\ufe0f?/, (_, pip) => "CDHS"["♣♦♥♠".indexOf(pip)]);
  }
  if (typeof value === "string") return ONE_WORD.includes(field) ? unbroken(value) : value;
  if (!value || typeof value !== "object") return value;
  const fields = Object.keys(value).map((key) => [
    unbroken(key),
    mended(value[key], unbroken(key)),
  ]);
  return Object.fromEntries(fields.sort(([a], [b]) => a.localeCompare(b)));
}

/** @param {string} text */
export function unbroken(text) {
  return text.replaceAll(" ", "");
}
