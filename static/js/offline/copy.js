// Keeping a copy of the site on this device, and replacing it whole when there is a new release.
//
// Files whose addresses name their contents share one cache, so a download that broke goes on from
// where it was, and a new release fetches only what has changed. Each copy's pages have a cache of
// their own. The service worker answers from the oldest, so deleting that is what switches over.

import { Python } from "./python.js";

/** @typedef {{files: Record<string, number>, pages: string[], worker: string, made: string[]}} Contents */

const FILES = "offline-files";
const PAGES = "offline-pages-";
const CONTENTS = "/offline/contents.json";
const SILENCE_MS = 30_000;
export const IN_USE = "offline copy"; // a lock, which every open table shares

export class Trouble extends Error {}

/**
 * @param {string} address
 * @param {(bytes: number) => void} [arrived]
 * @returns {Promise<Response>} only once the whole of it is here
 */
async function download(address, arrived = () => {}) {
  const giveUp = new AbortController();
  let silence = 0;
  const expectMore = () => {
    clearTimeout(silence);
    silence = setTimeout(() => giveUp.abort(), SILENCE_MS);
  };
  try {
    expectMore();
    // The service worker leaves these to the network.
    const response = await fetch(address, { cache: "no-store", signal: giveUp.signal });
    if (!(response.ok && response.body)) throw new Error(response.statusText);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      arrived(read.value.length);
      expectMore();
    }
    const headers = [...response.headers].filter(([name]) => /^content-(type|security)/.test(name));
    return new Response(new Blob(chunks), { headers });
  } catch {
    throw new Trouble("The download stopped. Try again, and it will go on from where it was.");
  } finally {
    clearTimeout(silence);
  }
}

async function copies() {
  return (await caches.keys()).filter((name) => name.startsWith(PAGES));
}

/** @param {string} cache */
async function addressesIn(cache) {
  const requests = await (await caches.open(cache)).keys();
  return new Set(requests.map(({ url }) => new URL(url).pathname));
}

/** Only if all of it is. Keeping it again fetches just what a browser has cleared. */
export async function isKept() {
  /** @type {Contents | undefined} */
  const contents = await (await caches.match(CONTENTS))?.json();
  if (!contents) return false;
  const kept = await addressesIn(FILES);
  return [...Object.keys(contents.files), ...contents.made].every((each) => kept.has(each));
}

/** @typedef {(doing: string, share: number | null) => void} Progress */

/**
 * @param {Contents} contents
 * @param {Progress} tell
 */
async function fetchTheFiles({ files }, tell) {
  const cache = await caches.open(FILES);
  const kept = await addressesIn(FILES);
  const whole = Object.values(files).reduce((sum, size) => sum + size);
  const lacking = Object.keys(files).filter((address) => !kept.has(address));
  const arrived = Object.fromEntries(lacking.map((address) => [address, 0]));

  async function takeTurns() {
    for (let address = lacking.pop(); address; address = lacking.pop()) {
      const its = address;
      const response = await download(its, (bytes) => {
        arrived[its] = Math.min(arrived[its] + bytes, files[its]);
        const toCome = Object.entries(arrived).reduce((sum, [it, got]) => sum + files[it] - got, 0);
        tell("Downloading…", 1 - toCome / whole);
      });
      await cache.put(its, response);
    }
  }
  const failed = (await Promise.allSettled([1, 2, 3, 4].map(takeTurns))).find(
    (each) => each.status === "rejected",
  );
  if (failed) throw failed.reason;
}

/**
 * That also shows whether this browser can run it.
 * @param {Contents} contents
 */
async function compile({ worker, made }) {
  const cache = await caches.open(FILES);
  if ((await Promise.all(made.map((address) => cache.match(address)))).every(Boolean)) return;
  const python = new Python(worker);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const compiled = await python
    .ask("compile")
    .catch(() => {
      throw new Trouble("This browser can’t run the copy. It may be too old, so try updating it.");
    })
    .finally(() => python.stop());
  for (const [n, bytes] of compiled.entries()) await cache.put(made[n], new Response(bytes));
}

/** @param {Contents} contents */
async function switchTo(contents) {
  const pages = await Promise.all(contents.pages.map((address) => download(address)));
  if (JSON.stringify(await (await download(CONTENTS)).json()) !== JSON.stringify(contents)) {
    throw new Trouble("The site was being updated just then. Please try again.");
  }
  // A game that is open goes on with the release that it has.
  await navigator.locks.request(IN_USE, { ifAvailable: true }, async (isFree) => {
    if (!isFree && (await isKept())) return;
    const [older, name] = [await copies(), `${PAGES}${Date.now()}`];
    try {
      const cache = await caches.open(name);
      for (const [n, page] of pages.entries()) await cache.put(contents.pages[n], page);
      await cache.put(CONTENTS, new Response(JSON.stringify(contents)));
    } catch (error) {
      await caches.delete(name);
      throw error;
    }
    for (const each of older) await caches.delete(each);
    const files = await caches.open(FILES);
    for (const request of await files.keys()) {
      const { pathname } = new URL(request.url);
      if (!(pathname in contents.files || contents.made.includes(pathname)))
        await files.delete(request);
    }
  });
}

/**
 * Or bring the one that is kept up to date. If it fails, that one is as it was.
 * @param {Progress} tell
 */
export async function keep(tell = () => {}) {
  await navigator.locks.request("keeping", async () => {
    /** @type {Contents} */
    const contents = await (await download(CONTENTS)).json();
    await fetchTheFiles(contents, tell);
    tell("Getting it ready. This can take a minute…", null);
    await compile(contents);
    await switchTo(contents);
  });
}

export async function remove() {
  await navigator.locks.request("keeping", async () => {
    for (const name of [...(await copies()), FILES]) await caches.delete(name);
  });
}
