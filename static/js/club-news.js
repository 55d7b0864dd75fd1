// The socket of a club's member. It raises `called` and `club-changed`, and htmx does the rest.

import { all } from "./page.js";
import { Socket } from "./socket.js";

const AT_MOST_EVERY_MS = 1000; // A busy night changes faster than anyone can read it.
const WAIT_MS = 100;

/**
 * The event is raised in its turn, and never while htmx is replacing a part that would miss it.
 * @param {string} name
 */
function inTurn(name) {
  let timer = 0;
  let raisedAt = -Infinity;
  function raise() {
    const isBusy = all(".htmx-request, .htmx-swapping, .htmx-settling, .htmx-added").length > 0;
    if (isBusy || performance.now() - raisedAt < AT_MOST_EVERY_MS) {
      timer = setTimeout(raise, WAIT_MS);
      return;
    }
    [timer, raisedAt] = [0, performance.now()];
    document.body.dispatchEvent(new Event(name));
  }
  return () => {
    if (!timer) timer = setTimeout(raise);
  };
}

const [changed, called] = ["club-changed", "called"].map(inTurn);
const shown = all("meta[name=club]")[0]?.getAttribute("content") ?? "";

new Socket(() => `${location.origin}/clubs/socket?club=${shown}`, {
  heard(message) {
    if (message.type === "changed") changed();
    if (message.type !== "called") return;
    if (message.address) document.dispatchEvent(new CustomEvent("seated", { detail: message }));
    called();
  },
  keptWaiting() {},
  dropped() {},
  unseated() {},
});

// It won't be told again of a change that it failed to fetch.
for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, (event) => {
    const { requestConfig, xhr } = /** @type {CustomEvent} */ (event).detail;
    const again = { "club-changed": changed, called }[String(requestConfig.triggeringEvent?.type)];
    if (again && (xhr.status === 0 || xhr.status >= 500)) setTimeout(again, AT_MOST_EVERY_MS);
  });
}
