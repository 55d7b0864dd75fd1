// It runs before the table's own scripts, and gives them this device's game in place of the site's.

import { byId } from "../page.js";
import { lines } from "../socket.js";
import { IN_USE } from "./copy.js";
import { DeviceLine } from "./line.js";

const CHANGED = "offline-settings";

const id = new URLSearchParams(location.search).get("game") ?? "";
const form = /** @type {HTMLFormElement} */ (byId("preferences"));
const name = document.querySelector("meta[name=player]")?.getAttribute("content");

/** @returns {Record<string, string | boolean>} those that were changed at an offline table */
function changedHere() {
  try {
    return JSON.parse(localStorage.getItem(CHANGED) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {HTMLInputElement} input */
function remember(input) {
  const chosen = { [input.name]: input.type === "radio" ? input.value : input.checked };
  try {
    localStorage.setItem(CHANGED, JSON.stringify({ ...changedHere(), ...chosen }));
  } catch {} // It still holds for this page.
}

const changed = changedHere();
for (const input of form.querySelectorAll("input")) {
  const chosen = changed[input.name];
  if (chosen !== undefined) input.checked = chosen === true || chosen === input.value;
}

byId("table").dataset.game = id;
navigator.locks.request(IN_USE, { mode: "shared" }, () => new Promise(() => {}));

lines.toTheTable = (_, listener) => {
  const line = new DeviceLine(
    id,
    () => ({ name, ...Object.fromEntries(new FormData(form)) }),
    listener,
  );
  form.addEventListener("change", ({ target }) => {
    remember(/** @type {HTMLInputElement} */ (target));
    line.send({ type: "here" });
  });
  return line;
};
