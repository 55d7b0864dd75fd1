// A game with real cards: who is playing, and every step so far, from which all else follows.

/**
 * @typedef {{title: string, address: string, seen: string, side: number, target: number,
 *   people: string[][]}} ClubGame
 * @typedef {{side: number, points: number} | "deal"} Step
 * @typedef {object} Game
 * @property {string} id
 * @property {string[][]} people by side, this device's player first; empty for one with no name
 * @property {number} target
 * @property {number} firstDealer counted round the table
 * @property {Step[]} steps
 * @property {ClubGame | null} club
 */

const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";
const UNNAMED = ["You", "Opponent", "Third player"];

/**
 * @param {Omit<Game, "id" | "steps">} setUp
 * @returns {Game}
 */
export function newGame(setUp) {
  const letters = Array.from(crypto.getRandomValues(new Uint8Array(20)), (n) => LETTERS[n % 32]);
  return { ...setUp, id: letters.join(""), steps: [] };
}

/**
 * @param {Game} game
 * @returns {number[][]} by side, every hole that it has been in, from the two at the start
 */
export function holesOf({ people, steps, target }) {
  const holes = people.map(() => [-1, 0]);
  for (const step of steps) {
    if (step === "deal") continue;
    const its = holes[step.side];
    its.push(Math.min(its[its.length - 1] + step.points, target));
  }
  return holes;
}

/** @param {Game} game */
export function scoresOf(game) {
  return holesOf(game).map((holes) => holes[holes.length - 1]);
}

/**
 * @param {Game} game
 * @returns {number} a side, or -1
 */
export function winnerOf(game) {
  return scoresOf(game).indexOf(game.target);
}

/**
 * @param {Game} game
 * @param {number} side
 */
export function nameOf({ people }, side) {
  const [first, ...others] = people[side];
  return [first || UNNAMED[side], ...others.map((name) => name || "partner")].join(" & ");
}

/**
 * Partners sit opposite, so the deal goes from side to side.
 * @param {Game} game
 */
export function dealerOf({ people, steps, firstDealer }) {
  const seat =
    (firstDealer + steps.filter((step) => step === "deal").length) % people.flat().length;
  const side = seat % people.length;
  const name = people[side][Math.floor(seat / people.length)];
  return { side, name: people[side].length > 1 && seat ? name : "" };
}

/**
 * As pegboard/forms.py takes it. There is none for a club's game, or unless everyone has a name.
 * @param {Game} game
 * @returns {Record<string, string | number> | null}
 */
export function resultOf(game) {
  const { id, people, target, club } = game;
  const [winner, [[, partner = ""], ...others]] = [winnerOf(game), people];
  if (winner < 0 || club || !people.flat().slice(1).every(Boolean)) return null;
  const [opponent, third = ""] = others.map((names) => [...names].sort().join(" & "));
  const behind = scoresOf(game).flatMap((score, side) => (side === winner ? [] : target - score));
  const margins = { margin: behind[0], other_margin: behind[1] ?? "" };
  return { id, target, winner, partner, opponent, third, ...margins };
}
