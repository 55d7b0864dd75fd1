// The boxes of the scorecards' grid, and what is written in them.

import { all, byId } from "../page.js";

export const form = byId("paper");

/** @param {ParentNode} within */
export function boxesIn(within) {
  return /** @type {HTMLInputElement[]} */ (all("td input", within));
}

export const boxes = boxesIn(form);
export const rows = all("tbody tr", form);

/**
 * As `spread_in` in competitions/paper/games.py, which has the last word.
 * @param {string} typed
 * @returns {number} NaN if it is none
 */
export function figureIn(typed) {
  const [, sign, digits] = typed.trim().match(/^([-+−–wl]?) ?(\d{1,4})$/i) ?? [];
  return /[-−–l]/i.test(sign) ? -Number(digits) : Number(digits);
}

/** @param {number} spread */
export function signed(spread) {
  return spread > 0 ? `+${spread}` : String(spread);
}

/**
 * @param {HTMLInputElement} box
 * @param {string} fault empty if it has none
 * @returns {string[]}
 */
export function marked(box, fault) {
  box.setAttribute("aria-invalid", String(Boolean(fault)));
  return fault ? [fault] : [];
}

/** @param {Element} box */
export function playerOf(box) {
  return box.closest("tr")?.querySelector("th")?.textContent ?? "";
}

/** @typedef {{faults: string[], progress: string}} Check */
