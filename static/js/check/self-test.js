// Before it is trusted with a receipt, our SHA-256 must give the standard's own examples.

import { sha256 } from "../../vendor/sha256.js";
import { byId } from "../page.js";
import { element } from "./report.js";

const TWO_BLOCKS = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
const VECTORS = [
  ["“abc”", "abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"],
  ["no text", "", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"],
  [
    `“${TWO_BLOCKS}”`,
    TWO_BLOCKS,
    "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
  ],
  [
    "a million of the letter a",
    "a".repeat(1_000_000),
    "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0",
  ],
];

/** @returns {boolean} whether every one came out right */
export function showSelfTest() {
  const rows = VECTORS.map(([label, text, expected]) => {
    const got = sha256(text);
    const verdict = element("b", "", got === expected ? "✓" : "✗");
    const words = `${label} gives ${got === expected ? "the published" : "the WRONG"} hash: `;
    const row = element("li", "", verdict, element("span", "", words, element("code", "", got)));
    row.dataset.status = got === expected ? "passed" : "failed";
    return row;
  });
  byId("self-test").replaceChildren(...rows);
  return rows.every((row) => row.dataset.status === "passed");
}
