// Putting findings on the page. All text goes in as text, since a receipt may say anything.

import { byId } from "../page.js";
import { STATED } from "./findings.js";

const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");
const MARKS = { passed: "✓", failed: "✗", "not checked": "–" };
const ON_TRUST = "Taken on trust:";
const SVG = "http://www.w3.org/2000/svg";

/**
 * @typedef {import("./findings.js").Findings} Findings
 * @typedef {import("./findings.js").Check} Check
 */

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @param {string} text */
function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}

/** @param {string} card */
function chip(card) {
  const [rank, suit] = card;
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `#suit-${suit}`);
  const pip = document.createElementNS(SVG, "svg");
  pip.setAttribute("aria-hidden", "true");
  pip.append(use);
  const made = element("span", "chip", rank.replace("T", "10"), pip);
  const name = `${RANKS["A23456789TJQK".indexOf(rank)]} of ${SUITS[/** @type {"C"} */ (suit)]}`;
  made.dataset.card = card;
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", name);
  return made;
}

/**
 * @param {[string, string[]][]} rows a label and its cards
 */
function cardRows(rows) {
  const parts = rows.flatMap(([label, cards]) => [
    element("dt", "", label),
    element("dd", "", ...cards.map(chip)),
  ]);
  return element("dl", "card-rows", ...parts);
}

/**
 * @param {import("./findings.js").Deal} deal
 * @param {string[]} names
 */
function asDealt({ dealer, deck, dealt, toCrib, starter }, names) {
  /** @type {[string, string[]][]} */
  const rows = dealt.map((_, place) => {
    const seat = (dealer + 1 + place) % dealt.length;
    return [seat === dealer ? `${names[seat]}, dealing` : names[seat], dealt[seat]];
  });
  if (toCrib.length) rows.push(["From the pack to the crib", toCrib]);
  const rest = deck.slice(0, deck.indexOf(starter)).reverse();
  rows.push(["Starter", [starter]], [`The other ${rest.length}, from the top`, rest]);
  return cardRows(rows);
}

/** @param {Check[]} checks */
function list(checks) {
  const items = checks.map(({ status, field, detail }) => {
    const mark = element("b", "", MARKS[status]);
    mark.setAttribute("role", "img");
    mark.setAttribute("aria-label", status);
    const item = element(
      "li",
      "",
      mark,
      element(
        "span",
        "",
        sentence(detail.replace(STATED, `${ON_TRUST} `)),
        " ",
        element("code", "", field),
      ),
    );
    item.dataset.status = status;
    return item;
  });
  return element("ul", "checks", ...items);
}

/**
 * @param {string} title
 * @param {Check[]} checks
 * @param {HTMLElement[]} more
 * @param {boolean} unfolded
 */
function step(title, checks, more, unfolded) {
  const failed = checks.some(({ status }) => status === "failed");
  const state = failed ? " ✗ failed" : checks.some(({ status }) => status === "passed") ? " ✓" : "";
  const details = element(
    "details",
    "step",
    element("summary", "", title + state),
    list(checks),
    ...more,
  );
  details.toggleAttribute("open", unfolded || failed);
  return details;
}

/**
 * @param {Findings} findings
 * @param {boolean} unfolded
 */
function steps({ checks, cut, deals, names }, unfolded) {
  const general = checks.filter(({ hand }) => hand === null);
  const ofResult = general.filter(({ field }) => field.startsWith("result"));
  const ofCut = general.filter(({ field }) => ["cut_seed", "first_dealer"].includes(field));
  const ofGame = general.filter(({ field }) => /^(players|assisted|game|derivation)/.test(field));
  const ofSeeds = general.filter((check) => ![...ofResult, ...ofCut, ...ofGame].includes(check));
  const made = [step("The commitments", ofSeeds, [], unfolded)];
  if (cut) {
    const rows = cardRows(names.map((name, seat) => [name, cut.cuts.map((cards) => cards[seat])]));
    const low = names.length > 2 ? "lowest" : "lower";
    const dealer = element("p", "", `${names[cut.dealer]} cut ${low}, and deals first.`);
    made.push(step("The cut for deal", ofCut, [rows, dealer], unfolded));
  } else if (ofCut.length) {
    made.push(step("The first deal", ofCut, [], unfolded));
  }
  const numbers = new Set([...deals.map(({ n }) => n), ...checks.map(({ hand }) => hand)]);
  for (const n of [...numbers].filter((n) => n !== null)) {
    const cards = deals.filter((deal) => deal.n === n).map((deal) => asDealt(deal, names));
    made.push(
      step(
        `Hand ${n}`,
        checks.filter(({ hand }) => hand === n),
        cards,
        unfolded,
      ),
    );
  }
  if (ofResult.length) made.push(step("The result", ofResult, [], unfolded));
  if (ofGame.length) made.push(step("What it says of the game", ofGame, [], unfolded));
  return made;
}

/**
 * Each thing that wasn't checked, once, with the hands that it applies to.
 * @param {string} heading
 * @param {Check[]} checks
 */
function caveats(heading, checks) {
  if (!checks.length) return [];
  /** @type {Map<string, Set<number>>} */
  const hands = new Map();
  for (const { detail, hand } of checks) {
    hands.set(detail, hands.get(detail) ?? new Set());
    if (hand) hands.get(detail)?.add(hand);
  }
  const items = [...hands].map(([words, numbers]) => {
    const detail = words.replace(STATED, "");
    const where = `hand${numbers.size > 1 ? "s" : ""} ${[...numbers].join(", ")}: `;
    return element("li", "", sentence(numbers.size ? where + detail : detail));
  });
  return [element("p", "", heading), element("ul", "", ...items)];
}

/**
 * @param {string} verdict
 * @param {string} heading
 * @param {(Node | string)[]} words
 */
function pronounce(verdict, heading, ...words) {
  const place = byId("verdict");
  place.dataset.verdict = verdict;
  place.replaceChildren(element("strong", "", heading), ...words);
  place.scrollIntoView({ block: "nearest" });
}

export function clearReport() {
  delete byId("verdict").dataset.verdict;
  byId("verdict").replaceChildren();
  byId("steps").replaceChildren();
}

export function reportWaiting() {
  clearReport();
  byId("verdict").append("Checking…");
}

/** @param {string} why */
export function reportUnreadable(why) {
  clearReport();
  pronounce("unreadable", "Nothing was checked.", element("p", "", sentence(why)));
}

/**
 * @param {Findings} findings
 * @param {{ifRight: string, unfolded: boolean}} how `ifRight` says what finding no fault shows
 */
export function report(findings, { ifRight, unfolded }) {
  byId("steps").replaceChildren(...steps(findings, unfolded));
  const [failure] = findings.thatAre("failed");
  if (failure) {
    const where = failure.hand ? `Hand ${failure.hand}, ${failure.field}` : failure.field;
    pronounce(
      "failed",
      "Failed.",
      element("p", "", `${where}: ${failure.detail}`.replace(/\.?$/, ".")),
    );
    return;
  }
  const unchecked = findings.thatAre("not checked");
  const stated = unchecked.filter(({ detail }) => detail.startsWith(STATED));
  pronounce(
    findings.verdict,
    sentence(findings.verdict),
    element("p", "", findings.deals.length ? ifRight : "There is no deal here to check yet."),
    ...caveats(
      "Not checked:",
      unchecked.filter((check) => !stated.includes(check)),
    ),
    ...caveats(ON_TRUST, stated),
  );
}
