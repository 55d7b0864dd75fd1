// What a copy on a home screen needs of every page: the service worker, the badge on its icon, and
// no notification left that calls its player to where they are.

/** @type {string | undefined} */
let shown;

function showTurnsWaiting() {
  const turns = document.querySelector("[data-turns-waiting]")?.getAttribute("data-turns-waiting");
  if (!turns || turns === shown) return;
  shown = turns;
  // eslint-disable-next-line no-restricted-properties, compat/compat -- only called where it exists
  navigator.setAppBadge(Number(turns)).catch(() => {});
}

/** @param {ServiceWorkerRegistration} registration */
async function clearWhatLeadsHere(registration) {
  if (document.hidden) return;
  // eslint-disable-next-line no-restricted-properties -- only called where it exists
  for (const notification of (await registration.getNotifications?.().catch(() => [])) ?? []) {
    if (notification.data === location.pathname) notification.close();
  }
}

if ("setAppBadge" in navigator) {
  const changes = { subtree: true, childList: true, attributeFilter: ["data-turns-waiting"] };
  new MutationObserver(showTurnsWaiting).observe(document.body, changes);
  showTurnsWaiting();
}

// Games that were finished offline are sent from whichever page is next opened.
try {
  for (const sender of ["offline-sender", "board-sender"].map((it) => localStorage.getItem(it))) {
    if (sender) import(sender).then((it) => it.sendWhatIsFinished()).catch(() => {});
  }
} catch {} // This browser keeps nothing, and so has none.

// Plain HTTP has none, and a private window may refuse. The site works without it.
navigator.serviceWorker
  ?.register("/service-worker.js")
  .then((registration) => {
    document.addEventListener("visibilitychange", () => clearWhatLeadsHere(registration));
    return clearWhatLeadsHere(registration);
  })
  .catch(() => {});
