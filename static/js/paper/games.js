// Every game has a box on both players' cards. One fills in the other, unless both were typed.

import { all } from "../page.js";
import { boxes, figureIn, form, marked, playerOf, rows, signed } from "./boxes.js";

const hole = Number(form.dataset.hole);
const skunkFrom = hole - Number(form.dataset.skunkLine);
const byName = new Map(boxes.map((box) => [box.name, box]));

/** @param {HTMLInputElement} box */
function twinOf(box) {
  return byName.get(box.name.replace(/.$/, (side) => String(1 - Number(side)))) ?? box;
}

/** @param {number} spread */
function couldBe(spread) {
  return Math.abs(spread) >= 1 && Math.abs(spread) <= hole;
}

/** @param {HTMLInputElement} box that has just been typed in */
export function mirror(box) {
  const [twin, spread] = [twinOf(box), figureIn(box.value)];
  box.toggleAttribute("data-typed", Boolean(box.value));
  if (!twin.hasAttribute("data-typed")) twin.value = couldBe(spread) ? signed(-spread) : "";
}

/** @param {HTMLInputElement} box */
function faultIn(box) {
  const [twin, spread] = [twinOf(box), figureIn(box.value)];
  if (box.value && !couldBe(spread)) return `${playerOf(box)}: ${box.value} is no spread.`;
  if (!(box.value && couldBe(figureIn(twin.value))) || spread === -figureIn(twin.value)) return "";
  const round = (box.closest("td")?.cellIndex ?? 0).toString();
  const both = box.name < twin.name ? [box, twin] : [twin, box];
  const cards = both.map((each) => `${playerOf(each)} has ${signed(figureIn(each.value))}`);
  return `Round ${round}: the cards disagree. ${cards.join(", and ")}.`;
}

/** @param {HTMLElement} row */
function addUp(row) {
  const written = all("input, .given", row).map((each) =>
    figureIn(each instanceof HTMLInputElement ? each.value : (each.textContent ?? "")),
  );
  const spreads = written.filter(couldBe);
  const wins = spreads.filter((spread) => spread > 0);
  const points = 2 * wins.length + wins.filter((spread) => spread >= skunkFrom).length;
  const sums = [points, wins.length, signed(spreads.reduce((sum, each) => sum + each, 0))];
  for (const [n, cell] of all(".sum", row).entries()) cell.textContent = String(sums[n]);
}

/** @returns {import("./boxes.js").Check} */
export function check() {
  for (const row of rows) addUp(row);
  const games = boxes.filter((box) => box.name.endsWith("0"));
  const entered = games.filter((box) => box.value || twinOf(box).value).length;
  return {
    faults: boxes.flatMap((box) => marked(box, faultIn(box))),
    progress: `${entered} of ${games.length} games entered. The cards agree.`,
  };
}
