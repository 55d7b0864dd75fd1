// Counting for yourself: tap the cards of a score, and it is named and added to your total.
// Under muggins, what is said of a tap depends only on the cards tapped, and never on the rest.

import { combinations, isRun, total } from "./combinations.js";
import { all, byId, onClick } from "./page.js";

/** @typedef {import("./combinations.js").Combination} Combination */

const HOW = "Tap the cards of each score, or type your total.";
const HOW_WHILE_WAITING = "Tap the cards of each score, to count along.";

const KEPT = `taps:${byId("table").dataset.game}`;
const kept = recall();

/** @type {Map<string, Combination[]>} what has been found in each hand, by its cards */
const found = new Map(kept.found);
/** @type {Set<string>} the hands whose total was typed, so that their taps are not the count */
const typedOver = new Set(kept.typedOver);
/** @type {string[]} */
let tapped = kept.tapped ?? [];
let said = kept.said ?? HOW;
let counting = kept.counting ?? "";
let field = ""; // the id of the one that has the total of the finds
/** Whether the tapped cards are a run or a flush that has been counted, and may go on. */
let mayGoOn = kept.mayGoOn ?? false;
/** @type {Record<string, string>} what was typed since the last find, by the id of its field */
let typed = kept.typed ?? {};

/** The count as it stood before a reload. */
function recall() {
  try {
    return JSON.parse(sessionStorage[KEPT]);
  } catch {
    return {};
  }
}

function keep() {
  const count = { found: [...found], typedOver: [...typedOver], tapped, said, counting, mayGoOn };
  try {
    sessionStorage.setItem(KEPT, JSON.stringify({ ...count, typed }));
  } catch {
    // Without storage, it lasts as long as the page.
  }
}

/** @param {HTMLElement} count */
function read(count) {
  const cards = all(".count-cards [data-card]", count).map((card) => card.dataset.card ?? "");
  const key = `${byId("table").dataset.hand} ${cards}`;
  const [isCrib, isMuggins] = ["crib" in count.dataset, "muggins" in count.dataset];
  const every = combinations(cards.slice(0, -1), cards.at(-1) ?? "", isCrib, isMuggins);
  const mine = found.get(key) ?? [];
  const left = every.filter((each) => !mine.some((it) => isPartOf(each, it)));
  return { key, mine, left, isMuggins };
}

/**
 * @param {Combination} first
 * @param {Combination} second
 */
function isPartOf(first, second) {
  return first.kind === second.kind && first.cards.every((card) => second.cards.includes(card));
}

/** @param {Combination} combination */
function canGrow({ kind, cards }) {
  return ["run", "flush"].includes(kind) && cards.length < all("#to-count button.card").length;
}

/** @param {string[]} cards */
function areTapped(cards) {
  return cards.length === tapped.length && cards.every((card) => tapped.includes(card));
}

/** @param {Combination} combination */
function nameOf({ kind, cards, points }) {
  const names = { fifteen: "Fifteen", pair: "A pair", nob: "His nob" };
  return `${names[/** @type {"pair"} */ (kind)] ?? `A ${kind} of ${cards.length}`} for ${points}`;
}

/** @param {Combination[]} mine */
function pointsOf(mine) {
  return mine.reduce((sum, { points }) => sum + points, 0);
}

/** @param {Combination[]} mine */
function whyNot(mine) {
  const isInARun =
    isRun(tapped) && mine.some((it) => isPartOf({ ...it, kind: "run", cards: tapped }, it));
  if (isInARun || mine.some(({ cards }) => areTapped(cards)))
    return "You have counted those already.";
  if (isRun(tapped)) return "That run is longer. Tap the rest of it.";
  if (tapped.length === 1 && tapped[0][0] === "J") {
    return "And which other cards? If it is the starter’s suit, tap the starter for 1.";
  }
  if (tapped.length < 2) return tapped.length ? "And which other cards?" : HOW;
  return `Those add to ${total(tapped)}. Tap more, or tap one again to put it down.`;
}

/** @param {string} card */
function tap(card) {
  const { key, mine, left, isMuggins } = read(byId("to-count"));
  const isTapped = tapped.includes(card);
  tapped = isTapped ? tapped.filter((each) => each !== card) : [...tapped, card];
  if (mayGoOn && (isTapped || !left.some((each) => canLengthen(each, mine)))) tapped = [card];
  const scored = left.filter(({ cards }) => areTapped(cards));
  mayGoOn = isMuggins && scored.some(canGrow);
  said = scored.length ? `${scored.map(nameOf).join(". ")}.` : whyNot(mine);
  if (mayGoOn) said += " If it goes on, tap its next card.";
  if (scored.length) {
    const standing = mine.filter((each) => !scored.some((longer) => isPartOf(each, longer)));
    found.set(key, [...standing, ...scored]);
    if (!mayGoOn) tapped = [];
    [field, typed] = ["", {}];
  }
  drawTheTaps();
  keep();
}

/**
 * @param {Combination} combination
 * @param {Combination[]} mine
 */
function canLengthen(combination, mine) {
  return areTapped(combination.cards) && mine.some((each) => isPartOf(each, combination));
}

/** @param {Combination} combination */
function lineFor(combination) {
  const [line, name, group] = ["li", "span", "span"].map((tag) => document.createElement(tag));
  name.textContent = nameOf(combination);
  group.className = "groups";
  for (const card of combination.cards) {
    const chip = Object.assign(document.createElement("span"), { className: "chip" });
    const face = byId(`tap-${card}`);
    chip.dataset.card = card;
    chip.setAttribute("role", "img");
    chip.setAttribute("aria-label", face.getAttribute("aria-label") ?? "");
    chip.append(all(".rank", face)[0].textContent ?? "", all(".index", face)[0].cloneNode(true));
    group.append(chip);
  }
  line.append(name, group);
  return line;
}

/** @param {HTMLElement} count one whose total has been given */
function markWhatWasMissed(count) {
  const { key, mine, left } = read(count);
  if (!mine.length || typedOver.has(key) || count.querySelector(".missed")) return;
  // The server knew only the total, so it went on to guess.
  const [feedback] = all(".feedback", count);
  if (feedback.textContent?.startsWith("You said")) {
    feedback.textContent = `${feedback.textContent.split(".")[0]}.`;
  }
  for (const line of all("[data-kind]", count)) {
    const groups = all(".groups > span", line);
    const missed = groups.filter((group) => left.some((each) => isIn(group, line, each)));
    if (!missed.length) continue;
    for (const group of missed) group.classList.add("not-found");
    const tag = Object.assign(document.createElement("b"), { className: "tag missed" });
    tag.textContent = missed.length < groups.length ? `${missed.length} missed` : "Missed";
    line.firstElementChild?.append(" ", tag);
  }
}

/**
 * @param {HTMLElement} group
 * @param {HTMLElement} line
 * @param {Combination} combination
 */
function isIn(group, line, { kind, cards }) {
  const shown = all("[data-card]", group).map((card) => card.dataset.card);
  return kind === line.dataset.kind && (kind === "nob" || cards.every((c) => shown.includes(c)));
}

/** Call it after each drawing, which knows nothing of the taps. */
export function drawTheTaps() {
  for (const count of all(".count:has(.feedback)")) markWhatWasMissed(count);
  const [count] = all("#to-count");
  if (!count) return;
  const { key, mine } = read(count);
  if (key !== counting) [counting, tapped, said, mayGoOn, typed] = [key, [], HOW, false, {}];
  // Once for each find, and for each field, so that a typed total stays.
  const [total] = /** @type {HTMLInputElement[]} */ (all("input", count));
  if (total && total.id !== field && total.id in typed) {
    total.value = typed[total.id];
  } else if (total && total.id !== field && mine.length) {
    total.value = `${pointsOf(mine)}`;
    typedOver.delete(key);
  }
  field = total?.id ?? "";
  for (const card of all("button.card", count)) {
    card.setAttribute("aria-pressed", `${tapped.includes(card.dataset.card ?? "")}`);
  }
  byId("tapped").textContent = said === HOW && !total ? HOW_WHILE_WAITING : said;
  byId("found").replaceChildren(...mine.map(lineFor).reverse());
}

onClick("#to-count button.card", ({ dataset }) => tap(dataset.card ?? ""));
document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.closest("#to-count"))) return;
  const { key, mine } = read(byId("to-count"));
  if (target.valueAsNumber === pointsOf(mine)) typedOver.delete(key);
  else typedOver.add(key);
  typed = { [target.id]: target.value };
  keep();
});
