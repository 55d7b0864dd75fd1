// Turning notifications on and off, for push/jinja2/push/ask.html.

/* eslint-disable compat/compat, no-restricted-properties -- `obstacle` looks for them first */

import { fetchText } from "./fetching.js";
import { all, byId, notify, onClick } from "./page.js";
import { UNREACHABLE } from "./reach.js";

const NO_SERVICE = "This device couldn’t set up notifications, or has them turned off.";

/** @typedef {{key: string, endpoint: string | null, unreachable: boolean, csrf: string}} Standing */

const panel = byId("notifications");

/** @param {string} state */
function show(state) {
  panel.dataset.state = state;
  for (const part of all("[data-when]", panel)) {
    part.hidden = !part.dataset.when?.split(" ").includes(state);
  }
}

/** @param {boolean} busy */
function setBusy(busy) {
  for (const button of all("button", panel)) button.toggleAttribute("disabled", busy);
}

/** What stands in the way, in this browser. */
function obstacle() {
  if (!window.isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    const inATab = "standalone" in navigator && !navigator.standalone;
    return inATab && navigator.maxTouchPoints ? "not-installed" : "unsupported";
  }
  return Notification.permission === "denied" ? "blocked" : "";
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function ask(path, options) {
  const { status, text } = await fetchText(`/notifications${path}`, options);
  if (status === 409 || status === 422) throw new Error(JSON.parse(text).error);
  if (status !== 200 && status !== 204) throw new Error(UNREACHABLE);
  return text && JSON.parse(text);
}

/**
 * @param {string} path
 * @param {Standing} standing
 * @param {Record<string, string>} [fields]
 */
function post(path, { csrf }, fields) {
  const body = new URLSearchParams(fields);
  return ask(path, { method: "POST", headers: { "X-CSRFToken": csrf }, body });
}

/** @param {string} text in base64url */
function bytesOf(text) {
  const plain = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(plain, (letter) => letter.charCodeAt(0));
}

async function subscription() {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** @param {Standing} standing */
async function agreesWith({ endpoint, key }) {
  const held = await subscription();
  if (held?.endpoint !== endpoint) return false;
  const heldKey = new Uint8Array(held.options.applicationServerKey ?? new ArrayBuffer(0));
  return heldKey.join() === bytesOf(key).join();
}

/** @param {Standing} standing */
async function subscribe(standing) {
  await (await subscription())?.unsubscribe(); // It may have ended, or be under an earlier key.
  await navigator.serviceWorker.register("/service-worker.js"); // or `ready` might never come
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: bytesOf(standing.key) };
  const made = await pushManager.subscribe(options).catch(() => null);
  if (!made) throw new Error(NO_SERVICE);
  await post("/on", standing, { endpoint: made.endpoint, ...made.toJSON().keys });
}

async function state() {
  /** @type {Standing} */
  const standing = await ask("");
  if (!standing.key) return "not-sent";
  if (obstacle()) return obstacle();
  if (!standing.endpoint || Notification.permission !== "granted") return "off";
  if (await agreesWith(standing)) return standing.unreachable ? "unreachable" : "on";
  // They asked to be told, but the browser's subscription or the site's key has changed since.
  await subscribe(standing);
  return "on";
}

async function refresh() {
  show(await state().catch(() => obstacle() || "off"));
  setBusy(false);
}

/** @param {() => Promise<unknown>} work */
async function change(work) {
  setBusy(true);
  await work().catch((error) => notify(error.message));
  await refresh();
  all("button:not([hidden])", panel)[0]?.focus();
}

onClick("#notifications-on", () =>
  change(async () => {
    // Before anything else is awaited: Safari asks only during the tap.
    if ((await Notification.requestPermission()) === "granted") await subscribe(await ask(""));
  }),
);

onClick("#notifications-off", () =>
  change(async () => {
    await post("/off", await ask(""));
    await (await subscription())?.unsubscribe();
  }),
);

show(obstacle() || "off");
if (window.isSecureContext) refresh();
