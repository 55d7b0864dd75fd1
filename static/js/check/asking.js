// What a check asks of the server.

import { fetchText } from "../fetching.js";
import { Unreadable } from "./read.js";

/** @param {string} game */
export async function fetchReceipt(game) {
  const { status, text } = await fetchText(`/g/${game}/receipt.json`);
  if (status === 200) return text;
  throw new Unreadable(
    status === 404
      ? "this site has no such game. If it was played on another, paste its receipt"
      : "the receipt couldn’t be fetched. Try again in a moment",
  );
}

/**
 * @param {string} receipt
 * @returns {Promise<{checks?: import("./findings.js").Check[], error?: string}>}
 */
export async function serversWordOn(receipt) {
  const { text } = await fetchText("/verify", { method: "POST", body: receipt });
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}
