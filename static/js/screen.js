// Reading the table that is on the screen, and bringing it up to date.

import { Idiomorph } from "../vendor/idiomorph.js";
import { byId } from "./page.js";

/**
 * @typedef {{seat: number, hash: string | null, opened: boolean}} Pledge
 * @typedef {{fromHand: number, house: string, pledges: Pledge[]}} Commitment
 * @typedef {{round: number, asked: Commitment | null, standing: Commitment[]}} Terms
 * @typedef {ReturnType<typeof readTable>} Table
 */

export function readTable() {
  const data = byId("table").dataset;
  const { game = "", phase = "", act = "", terms = "", history = "", ...numbers } = data;
  return {
    game,
    /** Stands for the past hands that the page has, so that a new socket needn't send them. */
    history,
    phase,
    /** What the table is waiting for this seat to do, if anything. */
    act,
    myTurn: byId("prompt-bar").matches(".my-turn"),
    seat: Number(numbers.seat),
    hand: Number(numbers.hand),
    step: Number(numbers.step),
    missedTurns: Number(numbers.missed),
    /** Whether the server is waiting for a sign that someone is looking at this page. */
    wantsATouch: "wantsATouch" in data,
    isSlow: "slow" in data,
    /** @type {Terms} */
    terms: JSON.parse(terms),
  };
}

/**
 * Morph rather than replace, so that focus, scrolling, typed text and open details all stay.
 * @param {Record<string, string>} parts
 */
export function draw(parts) {
  const { past_hand: justPlayed, new_lines: newLines, ...others } = parts;
  if (newLines) byId("lines").insertAdjacentHTML("beforeend", newLines);
  if (justPlayed) byId("past-hands").insertAdjacentHTML("afterbegin", justPlayed);
  for (const [name, html] of Object.entries(others)) {
    Idiomorph.morph(byId(name.replaceAll("_", "-")), html.trim(), {
      // Only for a field: it would also freeze the words of a prompt that has the focus.
      ignoreActiveValue: document.activeElement instanceof HTMLInputElement,
      callbacks: { beforeAttributeUpdated: (attribute) => !["open", "value"].includes(attribute) },
    });
  }
}
