/// <reference lib="webworker" />

// It shows notices, and says so when the site can't be reached. It keeps no cache, and so has no
// stale table to serve. It is no module, as Firefox would not run one here.

/**
 * The server puts `given` ahead of this file.
 * @typedef {ServiceWorkerGlobalScope & {given: {offlinePage: string, icon: string}}} Scope
 * @typedef {{topic: string, title: string, body: string, url: string,
 *   turns_waiting: number | null}} Notice
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

/** @param {FetchEvent} event */
async function pageOrApology(event) {
  try {
    return (await event.preloadResponse) ?? (await fetch(event.request));
  } catch {
    const headers = {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
      "Cache-Control": "no-store",
    };
    return new Response(worker.given.offlinePage, { status: 503, headers });
  }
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
  const preloading = worker.registration.navigationPreload?.enable();
  event.waitUntil(Promise.all([preloading, worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
  const { mode, method } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(pageOrApology(event));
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
