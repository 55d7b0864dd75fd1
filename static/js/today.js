// The daily hand and game, and a date that is filled in, go by the player's own calendar.
// Only their browser knows that.

export const utcOffset = -new Date().getTimezoneOffset();

export const today = new Date(Date.now() + utcOffset * 60_000).toISOString().slice(0, 10);
const asked = new URLSearchParams(location.search).get("date");

if (location.pathname.startsWith("/daily") && !(asked && asked <= today)) {
  location.replace(`?date=${today}`);
}

for (const field of document.querySelectorAll("[data-today]")) {
  /** @type {HTMLInputElement} */ (field).value ||= today;
}
