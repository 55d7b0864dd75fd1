// A request that always comes back, even on a line that has gone silent.

const PATIENCE_MS = 30_000;

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<{status: number, text: string}>} with status 0 if no answer came
 */
export async function fetchText(address, options = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { ...options, signal: giveUp.signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

/** Where the counter's page gets its answers. Offline, that is this device's own Python. */
export const counter = { answer: (/** @type {string} */ address) => fetchText(address) };
