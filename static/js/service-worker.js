/// <reference lib="webworker" />

// It shows notices, and answers from what a page has asked to keep (offline/copy.js, the pegboard).
// It keeps nothing of its own accord, and so has no stale table to serve. It is no module, as
// Firefox would not run one here.

/**
 * The server puts `given` ahead of this file.
 * @typedef {ServiceWorkerGlobalScope & {given: {offlinePage: string, icon: string}}} Scope
 * @typedef {{topic: string, title: string, body: string, url: string,
 *   turns_waiting: number | null}} Notice
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

const OFFLINE = "/offline";
const WAYS_IN = /^\/(move\/home\/.*)?$/; // the lobby, and where an installed site starts
const STAND_INS = /** @type {Record<string, string>} */ ({ "/count": "/offline/count" });
const ONLY_AS_KEPT = /^\/offline\/(table\/|count$)/; // They must be of the copy's own release.
const NAMED_BY_CONTENTS = /^\/(static|offline\/files)\//;
const PATIENCE_MS = 4000; // with a line that says nothing, if there is something else to show

/** @param {string} path */
function kept(path) {
  return caches.match(path).catch(() => undefined);
}

/** @param {string} path */
async function instead(path) {
  if (!WAYS_IN.test(path)) return kept(STAND_INS[path] ?? path);
  return (await kept(OFFLINE)) && Response.redirect(OFFLINE);
}

async function apology() {
  let page = worker.given.offlinePage;
  for (const [mark, path] of page.matchAll(/hidden data-if-kept="(.+?)"/g)) {
    if (await kept(path)) page = page.replace(mark, "");
  }
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    "Cache-Control": "no-store",
  };
  return new Response(page, { status: 503, headers });
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function pageFor(event, path) {
  const fromTheSite = (async () => (await event.preloadResponse) ?? fetch(event.request))().catch(
    () => undefined,
  );
  const other = await instead(path);
  if (!other) return (await fromTheSite) ?? apology();
  event.waitUntil(fromTheSite);
  if (ONLY_AS_KEPT.test(path)) return other;
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fromTheSite, silence]);
  return answer && answer.status < 502 ? answer : other; // A proxy says 502 for a site that is down.
}

/** @param {Notice} notice */
async function show({ topic, title, body, url, turns_waiting: turns }) {
  // Safari shows both, whatever their tags.
  // eslint-disable-next-line no-restricted-properties -- whatever takes a push has it
  for (const older of await worker.registration.getNotifications({ tag: topic })) older.close();
  // Without `renotify`, one that replaces the last turn's would make no sound.
  const options = { body, tag: topic, renotify: true, icon: worker.given.icon, data: url };
  // eslint-disable-next-line no-restricted-properties -- whatever takes a push has it
  await worker.registration.showNotification(title, options);
  // eslint-disable-next-line no-restricted-properties -- only called where it exists
  if (turns !== null) await worker.navigator.setAppBadge?.(turns).catch(() => {});
}

/** The browser has ended its subscription, or made another, with no page of ours open. */
async function subscribeAgain() {
  const { key, csrf } = await (await fetch("/notifications")).json();
  if (!key) return;
  /* eslint-disable no-restricted-properties -- whatever had a subscription has these */
  const { pushManager } = worker.registration;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const made = (await pushManager.getSubscription()) ?? (await pushManager.subscribe(options));
  const body = new URLSearchParams({ endpoint: made.endpoint, ...made.toJSON().keys });
  /* eslint-enable no-restricted-properties */
  await fetch("/notifications/on", { method: "POST", headers: { "X-CSRFToken": csrf }, body });
}

/** @param {string} path */
async function bringUp(path) {
  const { href } = new URL(path, worker.location.origin);
  const windows = await worker.clients.matchAll({ type: "window" });
  const there = windows.find(({ url }) => url === href);
  await (there ? there.focus() : worker.clients.openWindow(href));
}

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  // The browser then asks for each page itself, with its own cookies, while this worker wakes.
  // Not Firefox, which shows its own error page when that fails, whatever we answer.
  const isFirefox = worker.navigator.userAgent.includes("Firefox/");
  const preloading = worker.registration.navigationPreload?.[isFirefox ? "disable" : "enable"]();
  event.waitUntil(Promise.all([preloading, worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  const { mode, method, url, cache } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== "GET" || origin !== worker.location.origin) return;
  if (mode === "navigate") {
    event.respondWith(pageFor(event, pathname));
  } else if (NAMED_BY_CONTENTS.test(pathname) && cache !== "no-store") {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(event.request)));
  }
});

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener("pushsubscriptionchange", (event) => {
  /** @type {ExtendableEvent} */ (event).waitUntil(subscribeAgain());
});

worker.addEventListener("notificationclick", (event) => {
  // eslint-disable-next-line no-restricted-properties -- whatever shows a notification has it
  const { notification } = event;
  notification.close();
  event.waitUntil(bringUp(notification.data));
});
