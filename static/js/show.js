// The show arrives whole. Watched live, it is turned up and pegged one hand at a time.

import { backToTheTop, reveal } from "./felt.js";
import { keepFocus } from "./keyboard.js";
import { walkThePegs } from "./motion.js";
import { all, byId } from "./page.js";
import { preference } from "./preferences.js";

/** @type {Record<string, number>} */
const STEP_MS = { relaxed: 2200, normal: 1200 };
const FOR_A_LEARNER = 4; // times as long
// Even a show that comes all at once stays this long, or the press for the last card could skip it.
const GLANCE_MS = 600;

/** @typedef {{scores: number[], pegs: [string, boolean, number][]}} Board */

/** @type {Board[]} the board with no hand counted, with one, and so on, to the true one */
let boards = [];
let counted = 0;
let timer = 0;
let glance = 0;

/** @returns {Board} */
function boardOnScreen() {
  const pegs = all(".streets .peg");
  return {
    scores: pegs.filter((peg) => peg.matches(".front")).map((peg) => Number(peg.dataset.hole)),
    pegs: pegs.map((peg) => [
      peg.getAttribute("transform") ?? "",
      peg.matches(".front"),
      Number(peg.dataset.hole),
    ]),
  };
}

function paint() {
  const { scores, pegs } = boards[counted];
  for (const [side, score] of scores.entries()) {
    all(`#side-${side} .score`)[0].textContent = `${score}`;
  }
  for (const [index, peg] of all(".streets .peg").entries()) {
    peg.setAttribute("transform", pegs[index][0]);
    peg.classList.toggle("front", pegs[index][1]);
    peg.dataset.shownAt = `${pegs[index][2]}`;
  }
  for (const [index, count] of all(".count").entries()) {
    count.classList.toggle("to-come", index >= counted);
  }
  const finished = counted === boards.length - 1;
  byId("table").classList.toggle("counting", !finished);
  if (finished) stop();
}

function stop() {
  clearInterval(timer);
  boards = [];
}

/** On a phone the later counts are below the fold. When the game is over, its result is on top. */
export function showTheLastCount() {
  if (all("#to-count, .feedback").length) return;
  if (!boards.length && all("#ending").length) backToTheTop();
  else reveal(all(".count:not(.to-come)").at(-1));
}

/** Next hand and Rematch would take away what has not yet been seen. */
function holdTheWayOn() {
  const held = Boolean(glance || boards.length);
  for (const button of all("#prompt-bar button")) button.toggleAttribute("disabled", held);
  if (!held) keepFocus();
}

/**
 * @param {import("./screen.js").Table} before
 * @param {import("./screen.js").Table} now
 */
export function hasThePlayEnded(before, now) {
  const inHand = ["discard", "play"];
  return now.hand === before.hand && inHand.includes(before.phase) && !inHand.includes(now.phase);
}

/**
 * Call it straight after each drawing, before the browser paints.
 * @param {boolean} justEnded whether the play was still on at the drawing before, and isn't now
 */
export function stageTheShow(justEnded) {
  const stages = all("#counts")[0]?.dataset.stages;
  const stepMs = STEP_MS[`${preference("pace")}`] * (all("#guide").length ? FOR_A_LEARNER : 1);
  if (justEnded || !stages || !stepMs) stop();
  if (justEnded) {
    clearTimeout(glance);
    glance = setTimeout(() => {
      glance = 0;
      if (!boards.length) showTheLastCount();
      holdTheWayOn();
    }, GLANCE_MS);
  }
  if (stages && stepMs && (justEnded || boards.length)) {
    if (justEnded) {
      counted = 0;
      timer = setInterval(() => {
        counted++;
        paint();
        walkThePegs();
        showTheLastCount();
        holdTheWayOn();
      }, stepMs);
    }
    // The true board comes twice: with the crib, and once there has been time to read the crib.
    boards = [...JSON.parse(stages), boardOnScreen(), boardOnScreen()];
    paint();
  }
  if (glance || boards.length) holdTheWayOn();
}
