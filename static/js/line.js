// The socket. It comes back by itself after any close, and never queues a message.

const RETRY_MS = 700; // and up to as much again, so that a restart isn't met by everyone at once
const TOO_MANY_TABLES = 4409;
const TOO_MANY_RETRY_MS = 4000;
const HEARTBEAT_MS = 8000;
const ANSWER_MS = 5000;

/**
 * @typedef {{type: "table", version: number, parts: Record<string, string>}
 *   | {type: "refused", code: string, reason: string}
 *   | {type: "said", seat: number, words: string}
 *   | {type: "there"}
 *   | {type: "pong", version: number}} Incoming
 * @typedef {{type: string} & Record<string, unknown>} Outgoing
 */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #retry = 0;
  #watchdog = 0;
  #address;
  #listener;

  /**
   * @param {() => string} address
   * @param {{heard(message: Incoming): void, keptWaiting(): void, dropped(): void}} listener
   */
  constructor(address, listener) {
    this.#address = address;
    this.#listener = listener;
    this.#connect();
    setInterval(() => this.send({ type: "ping" }), HEARTBEAT_MS);
    // A phone that wakes may still believe in a socket that died while it slept.
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    window.addEventListener("online", () => this.#wake());
    window.addEventListener("pageshow", () => this.#wake());
    window.addEventListener("offline", () => this.send({ type: "ping" }));
    window.addEventListener("pagehide", () => {
      this.#hangUp();
      this.#listener.dropped();
    });
  }

  /**
   * @param {Outgoing} message
   * @returns {boolean} whether it left
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
    return true;
  }

  #connect() {
    this.#hangUp();
    this.#socket = new WebSocket(this.#address());
    this.#socket.onclose = ({ code }) =>
      this.#drop(code === TOO_MANY_TABLES ? TOO_MANY_RETRY_MS : RETRY_MS);
    this.#socket.onmessage = ({ data }) => {
      this.#stopExpecting();
      const message = JSON.parse(data);
      if (message.type === "there") this.send({ type: "ping" });
      if (message.type === "busy") {
        this.#expectAnswer();
        this.#listener.keptWaiting();
      } else {
        this.#listener.heard(message);
      }
    };
    this.#expectAnswer();
  }

  #wake() {
    if (this.#socket) this.send({ type: "ping" });
    else this.#connect();
  }

  #expectAnswer() {
    this.#watchdog ||= setTimeout(() => this.#drop(), ANSWER_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  #drop(retryMs = RETRY_MS) {
    this.#hangUp();
    this.#retry = setTimeout(() => this.#connect(), retryMs * (1 + Math.random()));
    this.#listener.dropped();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#stopExpecting();
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }
}
