// It runs before the counter's own script, and has this device's Python answer in the site's place.

import { counter } from "../fetching.js";
import { byId } from "../page.js";
import { Python } from "./python.js";

const python = new Python();

counter.answer = (address) =>
  python.ask("count", new URL(address, location.href).search.slice(1)).then(
    (text) => ({ status: 200, text }),
    () => ({ status: 500, text: "" }),
  );
counter.answer("?"); // so that it has started by the time that it is asked

window.addEventListener("load", () => {
  const cards = new URLSearchParams(location.search).get("cards");
  if (!cards) return;
  /** @type {HTMLInputElement} */ (byId("cards")).value = cards;
  byId("submit").click();
});
