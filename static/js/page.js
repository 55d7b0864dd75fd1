// Finding things on the page, and putting a notice on it.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Listen on the document, so that it holds for elements that arrive later.
 * @param {string} selector
 * @param {(element: HTMLElement) => void} act
 */
export function onClick(selector, act) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(selector);
    if (element instanceof HTMLElement) act(element);
  });
}

/** @type {Record<string, number>} */
const noticeTimers = {};

/**
 * Show a passing message, for about as long as it takes to read slowly.
 * @param {string} text
 * @param {string} [id]
 */
export function notify(text, id = "notice") {
  byId(id).textContent = text;
  clearTimeout(noticeTimers[id]);
  noticeTimers[id] = setTimeout(() => byId(id).replaceChildren(), 3500 + 50 * text.length);
}

/**
 * Now, and each time that the table has been drawn again.
 * @param {() => void} act
 */
export function onDrawing(act) {
  document.addEventListener("drawn", act);
  act();
}

/** @param {string} words about the connection, which stay until they are replaced */
export function sayOfTheLine(words) {
  // A screen reader would read it out again.
  if (byId("line").textContent !== words) byId("line").textContent = words;
}

/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

/** Fill in each empty `<time>`, by the reader's own clock. */
export function showTimes() {
  for (const time of all("time:empty")) {
    time.textContent = new Date(time.getAttribute("datetime") ?? "").toLocaleString([], WHEN);
  }
}
