// The daily hand goes by the player's own calendar.

const now = new Date();
const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
location.replace(`?date=${local.toISOString().slice(0, 10)}`);
