// Cards and pegs move from where they were to where they now are. The page is already right when
// they set off, and none is a button while it is far from home, so no tap waits for them.

import { all } from "./page.js";
import { preference } from "./preferences.js";

/** @type {Record<string, number>} */
const FLIGHT_MS = { relaxed: 480, normal: 320, instant: 140 };
const MOST_WALK_MS = 900;

/** @type {Map<string, number>} each peg's hole, as it was last shown */
const holes = new Map();

function flightMs() {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return isStill ? 0 : FLIGHT_MS[`${preference("pace")}`];
}

/** Call it before a drawing, and what it gives after. */
export function noteTheCards() {
  const had = new Set(all("#felt [id]").map(({ id }) => id));
  const held = new Map(all("#hand [data-card]").map((card) => [card.dataset.card, box(card)]));
  const inTheCrib = all("#crib .card").length;
  const theirs = all(".held").map(box)[0];
  const others = new Map(all(".other").map((other) => [other.id, box(other)]));

  return () => {
    const ms = flightMs();
    if (!ms) return;
    const now = all("#hand [data-card]");
    if (!held.size) deal(now, ms);
    for (const laid of all("#play li").filter(({ id }) => !had.has(id))) {
      const player = others.get(`${laid.dataset.from}`.replace("seat", "other")) ?? theirs;
      fly(laid, held.get(laid.id.replace("laid-", "")) ?? player, ms);
    }
    if (held.size && !had.has("starter")) {
      all("#starter .card")[0]?.animate([{ transform: "scaleX(0)" }, { transform: "none" }], ms);
    }
    const gone = [...held].filter(([code]) => !now.some((card) => card.dataset.card === code));
    for (const [n, back] of all("#crib .card").slice(inTheCrib).entries()) {
      fly(back, gone[n]?.[1] ?? theirs, ms);
    }
  };
}

/** @param {Element} element */
function box(element) {
  return element.getBoundingClientRect();
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect | undefined} from
 * @param {number} duration
 */
function fly(card, from, duration) {
  if (!from) return;
  const to = box(card);
  const transform = `translate(${from.left - to.left}px, ${from.top - to.top}px)`;
  card.animate([{ transform }, { transform: "none" }], { duration, easing: "ease-out" });
}

/**
 * @param {HTMLElement[]} cards
 * @param {number} ms
 */
function deal(cards, ms) {
  for (const hand of [cards, ...all(".held").map((hand) => all(".card", hand))]) {
    for (const [n, card] of hand.entries()) {
      const dropped = [{ opacity: 0, transform: "translateY(-35%) rotate(-6deg)" }, {}];
      card.animate(dropped, { duration: ms * 0.6, delay: (n * ms) / 5, fill: "backwards" });
    }
  }
}

/** @param {HTMLElement} peg which lags behind its true hole while the show is being counted */
function holeOf({ dataset }) {
  return Number(dataset.shownAt ?? dataset.hole);
}

/** The back peg jumps the front one, and walks on from there a hole at a time. */
export function walkThePegs() {
  const pegs = all(".streets .peg");
  const before = new Map(holes);
  for (const peg of pegs) holes.set(peg.id, holeOf(peg));
  for (const [n, peg] of pegs.entries()) {
    const side = n >> 1;
    const was = [0, 1].map((each) => before.get(pegs[2 * side + each].id) ?? Number.NaN);
    const [from, to] = [Math.max(...was), holeOf(peg)];
    if (!(to > from && peg.matches(".front") && flightMs())) continue;
    const lane = [...(all(".lane")[side].getAttribute("d") ?? "").matchAll(/M(\S+) (\S+?)h/g)];
    // The lane begins at hole -1, and the last step is to where the peg now stands.
    const steps = [lane[was[n % 2] + 1], ...lane.slice(from + 2, to + 1)];
    const home = peg.getAttribute("transform")?.match(/\((\S+) (\S+)\)/) ?? [];
    peg.animate(
      [...steps, home].map(([, x, y]) => ({ transform: `translate(${x}px, ${y}px)` })),
      Math.min(MOST_WALK_MS, (flightMs() * (steps.length + 1)) / 3),
    );
  }
}
