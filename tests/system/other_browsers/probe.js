// Runs first on every page, since WebKit's driver has no way to add a script. It only takes notes,
// but for the player's seed, which it fixes so that the deals repeat.

window.probe = { sockets: 0, failedFetches: 0, chimes: 0, audio: null };

// In session storage, so that the errors of a page outlast it.
function complain(words) {
  sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${words}\n`;
}

addEventListener(
  "error",
  ({ message, target }) => complain(message ?? `${target.src ?? target.href} did not load`),
  { capture: true },
);
addEventListener("unhandledrejection", ({ reason }) => complain(reason));
addEventListener("securitypolicyviolation", (event) => complain(event.violatedDirective));
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) sessionStorage.restored = location.pathname;
});

crypto.getRandomValues = (bytes) => bytes.fill(15);

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    probe.sockets++;
  }
};

const { fetch: realFetch } = window;
window.fetch = (...request) =>
  realFetch(...request).catch((error) => {
    probe.failedFetches++;
    throw error;
  });

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    probe.audio = this;
  }
};

const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) {
  if (this.context.state === "running") probe.chimes++;
  start.call(this, when);
};
