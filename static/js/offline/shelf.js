// The games on this device, in IndexedDB. Every release must be able to read what an earlier wrote.

/**
 * @typedef {{rules: string, level: string, muggins: boolean}} SetUp
 * @typedef {SetUp & {format: string, id: string, master: string, log: unknown[], counts: unknown[],
 *   counting: number, started: number, moved: number, scores: number[], hand: number,
 *   isOver: boolean, sequel?: string, isSent?: boolean, refused?: string}} Kept
 */

const STORE = "games";
const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";

/**
 * It is opened for each use: Safari drops a connection while a page is in the background.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>} once it is safely written
 */
function inTheStore(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("offline", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(STORE, mode);
        const request = use(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

export const shelf = {
  /** @returns {Promise<Kept | undefined>} */
  get: (/** @type {string} */ id) => inTheStore("readonly", (store) => store.get(id)),
  /** @returns {Promise<Kept[]>} */
  all: () => inTheStore("readonly", (store) => store.getAll()),
  put: (/** @type {Kept} */ game) => inTheStore("readwrite", (store) => store.put(game)),
  delete: (/** @type {string} */ id) => inTheStore("readwrite", (store) => store.delete(id)),
};

/**
 * While it runs, no other tab changes that game.
 * @template T
 * @param {string} id
 * @param {(game: Kept | undefined) => Promise<T>} change
 * @returns {Promise<T>}
 */
export async function changing(id, change) {
  return await navigator.locks.request(`game ${id}`, async () => change(await shelf.get(id)));
}

/**
 * @param {SetUp} setUp
 * @returns {Kept}
 */
export function newGame({ rules, level, muggins }) {
  const random = (/** @type {number} */ n) => [...crypto.getRandomValues(new Uint8Array(n))];
  const id = random(20).map((byte) => LETTERS[byte % LETTERS.length]);
  const master = random(32).map((byte) => byte.toString(16).padStart(2, "0"));
  const now = Date.now();
  return {
    ...{ format: "fifteen-two-offline/1", id: id.join(""), master: master.join("") },
    ...{ rules, level, muggins, log: [], counts: [], counting: 0, started: now, moved: now },
    ...{ scores: [], hand: 0, isOver: false },
  };
}

/** @param {Kept} game */
export function addressOf({ rules, id }) {
  return `/offline/table/${rules}?game=${id}`;
}
