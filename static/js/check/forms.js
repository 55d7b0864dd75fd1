// The forms of the game, as far as a deal and a receipt depend on them.

/**
 * @typedef {{seats: number, sides: number, dealt: number, thrown: number, toCrib: number,
 *   gameHole: number}} Form
 */

/** @type {Form} */
export const STANDARD = { seats: 2, sides: 2, dealt: 6, thrown: 2, toCrib: 0, gameHole: 121 };

export const FORMS = new Map([
  ["standard", STANDARD],
  ["short", { ...STANDARD, gameHole: 61 }],
  ["five-card", { ...STANDARD, dealt: 5, gameHole: 61 }],
  ["three-handed", { ...STANDARD, seats: 3, sides: 3, dealt: 5, thrown: 1, toCrib: 1 }],
  ["partners", { ...STANDARD, seats: 4, dealt: 5, thrown: 1 }],
]);

/** @param {string} name */
export function formNamed(name) {
  const form = FORMS.get(name);
  if (!form) throw new RangeError(whyNoForm(name));
  return form;
}

/** @param {string} name */
export function whyNoForm(name) {
  return `“${name.slice(0, 30)}” is none of ${[...FORMS.keys()].join(", ")}`;
}

/**
 * @param {{rules: string, muggins?: unknown, first_dealer?: unknown, dealt_by?: unknown}} game
 * @returns {{field: string, cause: string} | null} an option that it has, and its form doesn't
 */
export function misplacedOption({ rules, muggins, first_dealer: firstDealer, dealt_by: dealtBy }) {
  const { seats, sides } = formNamed(rules);
  const so = `so ${rules} has no such option`;
  if (muggins && seats > 2) return { field: "muggins", cause: `it is for two players, ${so}` };
  if ((firstDealer ?? null) === null || sides === 2) return null;
  if (dealtBy === "arena" && firstDealer === 0) return null; // The arena never cuts.
  return { field: "first_dealer", cause: `it is for a match of two sides, ${so}` };
}

/** @param {Form} form */
export function seatsOf({ seats }) {
  return [...Array(seats).keys()];
}
