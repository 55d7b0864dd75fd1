// Has part of a receipt been lost or garbled? That is no evidence of a false deal.
// verifier/receipts/schema.py gives the same shape, and one set of samples tests both.

import { FORMS, formNamed, misplacedOption, whyNoForm } from "./forms.js";
import { Unreadable } from "./read.js";

/**
 * @typedef {(value: any, place: string) => void} Shape throws if the value is not of it
 * @typedef {import("./forms.js").Form} Form
 */

/**
 * @param {string} place
 * @param {string} cause
 */
function damaged(place, cause) {
  const where = place
    .replace(/^\.hands\[(\d+)\]\./, (_, at) => `hand ${Number(at) + 1}, `)
    .replace(/^\./, "");
  const isHeading = ["format", "rules", "muggins", "first_dealer"].includes(where);
  const or = isHeading ? ", or from a later version," : "";
  return new Unreadable(`this receipt is damaged${or} at ${where}: ${cause}`);
}

/**
 * @param {string} what
 * @param {(value: any) => boolean} fits
 * @returns {Shape}
 */
function kind(what, fits) {
  return (value, place) => {
    if (!fits(value))
      throw damaged(place, value === undefined ? "it is missing" : `it is not ${what}`);
  };
}

/**
 * @param {string} what
 * @param {RegExp} pattern
 */
function text(what, pattern) {
  return kind(what, (value) => typeof value === "string" && pattern.test(value));
}

/** @type {(shape: Shape) => Shape} */
const orNull = (shape) => (value, place) => value === null || shape(value, place);

/** @type {(shape: Shape) => Shape} */
const optional = (shape) => (value, place) => value === undefined || orNull(shape)(value, place);

/** @type {(shape: Shape, fewest?: number) => Shape} */
const list =
  (shape, fewest = 0) =>
  (value, place) => {
    kind("a list", Array.isArray)(value, place);
    for (const [at, inner] of value.entries()) shape(inner, `${place}[${at}]`);
    if (value.length < fewest) throw damaged(place, "part of it is missing");
  };

/** @type {(shapes: Record<string, Shape>) => Shape} */
const fields = (shapes) => (value, place) => {
  kind("a set of fields", (it) => it?.constructor === Object)(value, place);
  for (const [name, shape] of Object.entries(shapes)) shape(value[name], `${place}.${name}`);
};

const number = kind("a whole number", Number.isInteger);
const hash = text("64 hex digits", /^[0-9a-f]{64}$/i);
const seed = text("a seed", /^[0-9a-z-]{1,100}$/i);
const card = text("a card", /^[A2-9TJQK][CDHS]$/);
const yesOrNo = kind("true or false", (value) => typeof value === "boolean");

/** @type {Shape} */
function nameOfAForm(value, place) {
  kind("a name", (it) => typeof it === "string")(value, place);
  if (!FORMS.has(value)) throw damaged(place, whyNoForm(value));
}

/** @type {(form: Form) => Shape} */
const move = (form) => (value, place) => {
  fields({
    seat: number,
    discard: optional(list(card, form.thrown)),
    play: optional(card),
    claim: optional(number),
    muggins: optional(number),
  })(value, place);
  const hasATotal = typeof (value.claim ?? value.muggins) === "number";
  if (!(value.discard || value.play || value.go || value.accept || hasATotal)) {
    throw damaged(place, "part of it is missing");
  }
};

const HEADING = fields({
  format: text("fifteen-two-receipt/1", /^fifteen-two-receipt\/1$/),
  rules: nameOfAForm,
  muggins: (value, place) => value === undefined || yesOrNo(value, place),
  first_dealer: optional(number),
});

/** @type {(form: Form) => Shape} */
const body = (form) =>
  fields({
    commitments: list(
      fields({
        from_hand: number,
        house: fields({ hash, seed: orNull(hash) }),
        seats: list(fields({ seat: number, hash, seed: orNull(seed) })),
      }),
      1,
    ),
    cut_seed: orNull(hash),
    hands: list(
      fields({
        n: number,
        dealer: number,
        hand_seed: hash,
        deck: list(card, 52),
        dealt: list(list(card, form.dealt), form.seats),
        starter: card,
        moves: list(move(form)),
        scores: list(number, form.sides),
      }),
    ),
    result: orNull(
      fields({
        winner: orNull(number),
        reason: text("a way for a game to end", /^(61|121|resigned|taken|aborted|expired)$/),
      }),
    ),
  });

/** @param {import("./deals.js").Receipt} receipt */
export function refuseIfDamaged(receipt) {
  HEADING(receipt, "");
  const misplaced = misplacedOption(receipt);
  if (misplaced) throw damaged(misplaced.field, misplaced.cause);
  body(formNamed(receipt.rules))(receipt, "");
}
