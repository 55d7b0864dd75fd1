// Each card's totals, which can be checked only against the rules and against the whole room's.

import { boxes, boxesIn, figureIn, form, marked, playerOf, rows, signed } from "./boxes.js";

const SPARE_CHAIR_SPREAD = 10;
const rounds = Number(form.dataset.rounds);

/** @param {HTMLInputElement[]} card */
function faultIn(card) {
  const unread = card.find((box) => box.value && Number.isNaN(figureIn(box.value)));
  if (unread) return `${playerOf(unread)}: ${unread.value} is no number.`;
  const [points, wins] = card.map((box) => figureIn(box.value));
  if (wins > rounds) return `${playerOf(card[0])} can’t win ${wins} of ${rounds} games.`;
  const couldBe = !(points < 2 * wins || points > 3 * wins);
  return couldBe ? "" : `${playerOf(card[0])}: ${wins} won can’t make ${points} game points.`;
}

/** @returns {import("./boxes.js").Check} */
export function check() {
  const cards = rows.map(boxesIn);
  const faults = cards.flatMap((card) => card.flatMap((box) => marked(box, faultIn(card))));
  const whole = cards.filter((card) => card.every((box) => box.value)).length;
  const progress = `${whole} of ${cards.length} cards entered.`;
  const spreads = boxes.filter((box) => box.name.startsWith("spread"));
  if (!spreads.length) return { faults, progress };

  const sum = spreads.reduce((so, box) => so + (figureIn(box.value) || 0), 0);
  const spare = SPARE_CHAIR_SPREAD * rounds * (whole % 2);
  if (whole === cards.length && sum !== 0 && sum !== spare) {
    const why = spare ? ", which the spare chair’s wins make" : "";
    faults.push(`The spreads add to ${signed(sum)}, not ${spare}${why}.`);
  }
  return { faults, progress: `${progress} The spreads add to ${signed(sum)}.` };
}
