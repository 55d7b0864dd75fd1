// Finding a receipt in text that has been saved, mailed, quoted or chatted about.
// verifier/receipts/reading.py does the same, and one set of samples tests both.

export const LARGEST = 1_000_000;
const DEEPEST = 20;
const TOO_LARGE = "this is over 1 MB, far more than any receipt";

/** There is no receipt here to give a verdict on. The message says why. */
export class Unreadable extends Error {}

/** @param {Blob} file */
export async function textOf(file) {
  if (file.size > LARGEST) throw new Unreadable(TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  /** @param {number} parity */
  const zeros = (parity) => bytes.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(0) + zeros(1) > bytes.length / 4) {
    return new TextDecoder(zeros(1) > zeros(0) ? "utf-16le" : "utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {string} pasted
 * @returns {import("./deals.js").Receipt} in name only: nothing here checks its shape
 */
export function readReceipt(pasted) {
  if (new Blob([pasted]).size > LARGEST) throw new Unreadable(TOO_LARGE);
  const text = pasted
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/^[ \t>]*>/gm, "")
    .replace(/\s/g, " ");
  try {
    return onlyReceipt(text); // A player's name may have curly quotes of its own.
  } catch {
    return onlyReceipt(text.replace(/[\u201c-\u201f\u2033\u00ab\u00bb]/g, '"'));
  }
}

/** @param {string} text */
function onlyReceipt(text) {
  const found = new Set();
  let whyNot = "this is not a receipt";
  const begins = /\{ *"/g;
  let falseStarts = 0;
  for (let match = begins.exec(text); match && falseStarts < 5; match = begins.exec(text)) {
    const end = endOfObject(text, match.index);
    const piece = text.slice(match.index, end);
    begins.lastIndex = end ?? text.length;
    if (!/"(commitments|hands)" *:|fifteen-two-receipt/.test(piece)) continue;
    const object = parsed(piece);
    if (object && ["format", "commitments", "hands"].filter((key) => key in object).length > 1) {
      found.add(JSON.stringify(object));
      continue;
    }
    if (!object) whyNot = `this receipt is ${end ? "damaged or " : ""}cut short`;
    // What began here may be only the message, with a receipt inside it.
    begins.lastIndex = match.index + 1;
    falseStarts++;
  }
  if (found.size === 0) throw new Unreadable(whyNot);
  if (found.size > 1) {
    throw new Unreadable("there is more than one receipt here; check them one at a time");
  }
  return JSON.parse([...found][0]);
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
  return undefined;
}

/**
 * A field given twice could show a reader one card, and us another: parsing would lose a colon.
 * @param {string} piece
 * @returns {object | null}
 */
function parsed(piece) {
  /** @param {string} json */
  const colons = (json) => json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, "").split(":").length;
  try {
    const object = JSON.parse(piece);
    return colons(piece) === colons(JSON.stringify(object)) ? object : null;
  } catch {
    return null;
  }
}
