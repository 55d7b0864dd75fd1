// What the pegboard keeps on this device. Every release must be able to read what an earlier wrote.

/** @type {Map<string, string | null>} whatever the browser wouldn't keep */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} null if there is none
 */
export function read(name) {
  try {
    return JSON.parse(
      (unsaved.has(name) ? unsaved.get(name) : localStorage.getItem(name)) ?? "null",
    );
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} whether it will outlast this page
 */
export function write(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
  }
  return !unsaved.has(name);
}
