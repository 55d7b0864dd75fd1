// The show arrives whole. Watched live, it is turned up and pegged one hand at a time.

import { keepFocus } from "./keyboard.js";
import { all, byId } from "./page.js";
import { preference } from "./preferences.js";

/** @type {Record<string, number>} */
const STEP_MS = { relaxed: 2200, normal: 1200 };
// Even a show that comes all at once stays this long, or the press for the last card could skip it.
const GLANCE_MS = 600;

/** @typedef {{scores: number[], pegs: [string, boolean][]}} Board */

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
    pegs: pegs.map((peg) => [peg.getAttribute("transform") ?? "", peg.matches(".front")]),
  };
}

function paint() {
  const { scores, pegs } = boards[counted];
  for (const [seat, score] of scores.entries()) {
    all(`#side-${seat} .score`)[0].textContent = `${score}`;
  }
  for (const [index, peg] of all(".streets .peg").entries()) {
    peg.setAttribute("transform", pegs[index][0]);
    peg.classList.toggle("front", pegs[index][1]);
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

/** Next hand and Rematch would take away what has not yet been seen. */
function holdTheWayOn() {
  const held = Boolean(glance || boards.length);
  for (const button of all("#prompt-bar button")) button.toggleAttribute("disabled", held);
  if (!held) keepFocus();
}

/**
 * Call it straight after each drawing, before the browser paints.
 * @param {boolean} justEnded whether the play was still on at the drawing before, and isn't now
 */
export function stageTheShow(justEnded) {
  const stages = all("#counts")[0]?.dataset.stages;
  const stepMs = STEP_MS[`${preference("pace")}`];
  const wanted = stepMs && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (justEnded || !stages || !wanted) stop();
  if (justEnded) {
    clearTimeout(glance);
    glance = setTimeout(() => {
      glance = 0;
      holdTheWayOn();
    }, GLANCE_MS);
  }
  if (stages && wanted && (justEnded || boards.length)) {
    if (justEnded) {
      counted = 0;
      timer = setInterval(() => {
        counted++;
        paint();
        holdTheWayOn();
      }, stepMs);
    }
    boards = [...JSON.parse(stages), boardOnScreen()];
    paint();
  }
  if (glance || boards.length) holdTheWayOn();
}
