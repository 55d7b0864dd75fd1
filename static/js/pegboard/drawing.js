// Drawing a game on the pegboard's page.

import { all, byId } from "../page.js";
import { dealerOf, holesOf, nameOf, resultOf, scoresOf, winnerOf } from "./game.js";
import { unsent } from "./sending.js";

/** @typedef {import("./game.js").Game} Game */

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} id */
function copyOf(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(id));
  return /** @type {HTMLElement} */ (content.firstElementChild?.cloneNode(true));
}

/** @param {Game} game */
function boardOf({ people, target }) {
  return byId(`board-${people.length}-${target}`);
}

/**
 * The panels and the pegs stay from then on, so that focus does, and a peg slides to its hole.
 * @param {Game} game
 */
function layOut(game) {
  const board = copyOf(boardOf(game).id);
  /** @type {HTMLDialogElement} */ (byId("more")).close(); // Another tab has begun this game.
  for (const old of all("#pegboard [data-side]")) old.remove();
  for (const side of game.people.keys()) {
    const panel = copyOf("panel");
    panel.dataset.side = String(side);
    panel.classList.add(`seat-${side}`);
    panel.setAttribute("aria-label", nameOf(game, side));
    all("bdi", panel)[0].textContent = nameOf(game, side);
    all("use", panel)[0].setAttribute("href", `#peg-${side}`);
    all("#pegboard .options")[0].before(panel);
    for (const _ of "12") {
      const peg = board.appendChild(document.createElementNS(SVG, "use"));
      peg.setAttribute("href", `#peg-${side}`);
      peg.setAttribute("class", `peg seat-${side}`);
    }
  }
  byId("board").replaceChildren(board);
  Object.assign(byId("pegboard").dataset, { game: game.id, sides: game.people.length });
}

/** @param {Game} game */
function movePegs(game) {
  const places = JSON.parse(boardOf(game).dataset.holes ?? "");
  for (const [side, holes] of holesOf(game).entries()) {
    // The back peg jumps the front one.
    const two = holes.length % 2 ? holes.slice(-2).reverse() : holes.slice(-2);
    for (const [n, peg] of all(`#board .peg.seat-${side}`).entries()) {
      const isFront = two[n] === Math.max(...two);
      peg.classList.toggle("front", isFront);
      peg.setAttribute(
        "transform",
        `translate(${places[side][two[n] + 1]}) scale(${isFront ? 1 : 0.72})`,
      );
    }
  }
  all("#board svg")[0].setAttribute("aria-label", `Pegs at ${scoresOf(game).join(" and ")}`);
}

/** @param {Game} game */
function latestOf(game) {
  const step = game.steps[game.steps.length - 1];
  if (!step) return "Wrong crib? Press Next deal.";
  return step === "deal" ? "A new deal." : `${nameOf(game, step.side)} pegged ${step.points}.`;
}

/** @param {Game} game that has been won */
function tellTheResult(game) {
  const scores = scoresOf(game).sort((one, other) => other - one);
  /** @type {number[]} */
  const lines = JSON.parse(boardOf(game).dataset.skunkLines ?? "");
  const skunks = lines.filter((line) => scores[scores.length - 1] <= line).length;
  const how = ["", " A skunk!", " A double skunk!"][skunks];
  byId("result").textContent = `${nameOf(game, winnerOf(game))} won, ${scores.join("–")}.${how}`;
  const waiting = unsent()[game.id];
  let kept = waiting ? "It will join your tally when you are next online." : "It is in your tally.";
  if (waiting?.refused) kept = `It couldn’t join your tally. ${waiting.refused}`;
  if (!resultOf(game)) kept = game.club?.title ?? "It isn’t in a tally, as not everyone was named.";
  byId("kept").textContent = kept;
  byId("to-the-club").hidden = !game.club;
  byId("again").hidden = Boolean(game.club);
}

/** @param {Game | null} game null for the set-up */
export function draw(game) {
  byId("set-up").hidden = Boolean(game);
  byId("pegboard").hidden = !game;
  if (!game) return;
  if (byId("pegboard").dataset.game !== game.id) layOut(game);
  movePegs(game);
  const [isOver, dealer] = [winnerOf(game) >= 0, dealerOf(game)];
  for (const [side, score] of scoresOf(game).entries()) {
    const [panel] = all(`#pegboard [data-side="${side}"]`);
    panel.dataset.score = all(".total", panel)[0].textContent = String(score);
    const crib = dealer.name ? `${dealer.name}’s crib` : "Crib";
    all(".tag", panel)[0].textContent = side === dealer.side && !isOver ? crib : "";
    for (const button of all("button", panel)) button.toggleAttribute("disabled", isOver);
  }
  byId("latest").textContent = isOver ? "" : latestOf(game);
  byId("undo").toggleAttribute("disabled", !game.steps.length);
  byId("next-deal").hidden = isOver;
  byId("won").hidden = !isOver;
  if (isOver) tellTheResult(game);
}
