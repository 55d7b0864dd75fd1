// Finding a receipt in text that has been saved, mailed, quoted, wrapped or chatted about.
// verifier/receipts/reading.py does the same, and one set of samples tests both.

import { mended, unbroken } from "./mend.js";

export const LARGEST = 1_000_000;
const DEEPEST = 20;
const MOST_FALSE_STARTS = 5;
const TOO_LARGE = "this is over 1 MB, far more than any receipt";
// Without a byte order mark, a browser gives UTF-16's zero bytes as they are, and U+FFFD for
// each of Windows-1252's curly quotes and no-break spaces.
const INVISIBLE = /[\0\u00ad\u200b-\u200f\u2060\ufeff]/g;
const CURLY = /[\u201c-\u201f\u2033\u00ab\u00bb\ufffd]/g;
const SPACES = /[\s\ufffd]/g;

/** There is no receipt here to give a verdict on. The message says why. */
export class Unreadable extends Error {}
export class NotAReceipt extends Unreadable {}
export class Broken extends Unreadable {}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST) throw new Unreadable(TOO_LARGE);
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Unreadable("that file couldn’t be opened"));
    reader.readAsText(file);
  });
}

/**
 * @param {string} pasted
 * @returns {import("./deals.js").Receipt} in name only: nothing here checks its shape
 */
export function readReceipt(pasted) {
  if (new Blob([pasted]).size > LARGEST) throw new Unreadable(TOO_LARGE);
  const lines = pasted
    .replace(INVISIBLE, "")
    .split(/=?(?:\r\n?|\n)/) // Mail marks a break of its own making with "=".
    .map((line) => line.replace(/^[\s>]*>/, ""));
  let whyNot;
  // The gentlest reading comes first, as a name may have spaces and curly quotes of its own.
  for (const quoted of [lines, lines.map((line) => line.replace(CURLY, '"'))]) {
    for (const lineBreak of [" ", ""]) {
      try {
        return onlyReceipt(quoted.map((line) => line.replace(SPACES, " ").trim()).join(lineBreak));
      } catch (error) {
        if (!(whyNot instanceof Broken)) whyNot = error;
      }
    }
  }
  throw whyNot;
}

/** @param {string} text */
function onlyReceipt(text) {
  const found = [];
  let whyNot = text.includes('"hand_seed"')
    ? new Broken("this receipt is damaged: its beginning is missing")
    : new NotAReceipt("this is not a receipt");
  const begins = /\{ *"/g;
  let falseStarts = 0;
  let match = begins.exec(text);
  for (; match && falseStarts < MOST_FALSE_STARTS; match = begins.exec(text)) {
    begins.lastIndex = endOfObject(text, match.index);
    const piece = text.slice(match.index, begins.lastIndex);
    if (!/"(commitments|hands)" *:|fifteen-two-receipt/.test(piece)) continue;
    const object = parsed(piece);
    if (object && ["format", "commitments", "hands"].filter((key) => key in object).length > 1) {
      found.push(object);
      continue;
    }
    if (!object) whyNot = new Broken("this receipt is damaged or cut short");
    // What began here may be only the message, with a receipt inside it.
    begins.lastIndex = match.index + 1;
    falseStarts++;
  }
  if (found.length === 0) throw whyNot;
  if (new Set(found.map((receipt) => unbroken(JSON.stringify(receipt)))).size > 1) {
    throw new Unreadable("there is more than one receipt here; check them one at a time");
  }
  return found[0];
}

/**
 * @param {string} text
 * @param {number} start
 */
function endOfObject(text, start) {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if ("{[".includes(character)) depth++;
    else if ("}]".includes(character) && --depth === 0) return at + 1;
    if (depth > DEEPEST) throw new Unreadable("this is nested far more deeply than any receipt");
  }
  return text.length;
}

/**
 * A field given twice could show a reader one card, and us another: parsing would lose a colon.
 * @param {string} piece
 */
function parsed(piece) {
  /** @param {string} json */
  const colons = (json) => json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, "").split(":").length;
  try {
    const object = mended(JSON.parse(piece));
    return colons(piece) === colons(JSON.stringify(object)) ? object : null;
  } catch {
    return null;
  }
}
