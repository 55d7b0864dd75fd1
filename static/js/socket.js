// The socket. It comes back by itself for as long as the seat is ours, and never queues a message.

import { canReachTheSite } from "./reach.js";

const RETRY_MS = 700; // and up to as much again, so that a restart isn't met by everyone at once
const NO_SEAT = 4403;
const TOO_MANY_TABLES = 4409;
const TOO_MANY_RETRY_MS = 4000;
const HEARTBEAT_MS = 8000;
const ANSWER_MS = 5000;

/**
 * @typedef {{type: "table", version: number, ticket: string, parts: Record<string, string>}
 *   | {type: "resumed", ticket: string}
 *   | {type: "refused", code: string, reason: string}
 *   | {type: "said", seat: number, name: string, words: string}
 *   | {type: "changed"}
 *   | {type: "called", address: string}
 *   | {type: "there"}
 *   | {type: "pong", version: number}} Incoming
 * @typedef {{type: string} & Record<string, unknown>} Outgoing
 */

export class Socket {
  /** @type {WebSocket | null} */
  #webSocket = null;
  #retry = 0;
  #watchdog = 0;
  #heartbeat = 0;
  #isWanted = true;
  #address;
  #listener;

  /**
   * @param {() => string} address
   * @param {{heard(message: Incoming): void, keptWaiting(): void, dropped(): void,
   *   unseated(): void}} listener
   */
  constructor(address, listener) {
    this.#address = address;
    this.#listener = listener;
    this.#connect();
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
    if (this.#webSocket?.readyState !== WebSocket.OPEN) return false;
    this.#webSocket.send(JSON.stringify(message));
    this.#expectAnswer();
    this.#pingIfQuiet();
    return true;
  }

  #connect() {
    this.#hangUp();
    let wasAnswered = false;
    this.#webSocket = new WebSocket(this.#address().replace("http", "ws"));
    this.#webSocket.onclose = async ({ code }) => {
      this.#drop(code === TOO_MANY_TABLES ? TOO_MANY_RETRY_MS : RETRY_MS);
      // A browser won't say why a socket was refused, so that must be asked.
      if (code === NO_SEAT || (!wasAnswered && (await this.#hasNoSeat()))) this.#stop();
    };
    this.#webSocket.onmessage = ({ data }) => {
      wasAnswered = true;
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
    this.#pingIfQuiet();
  }

  #pingIfQuiet() {
    clearTimeout(this.#heartbeat);
    this.#heartbeat = setTimeout(() => this.send({ type: "ping" }), HEARTBEAT_MS);
  }

  #wake() {
    if (this.#webSocket) this.send({ type: "ping" });
    else if (this.#isWanted) this.#knock();
  }

  /**
   * After each socket that fails, Firefox holds the next back for longer, up to a minute. So none
   * is opened until the site answers. A knock that hangs doesn't hold up the next.
   */
  async #knock() {
    this.#knockIn(RETRY_MS);
    if ((await canReachTheSite()) && this.#retry) this.#connect();
  }

  /** @param {number} ms */
  #knockIn(ms) {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.#knock(), ms * (1 + Math.random()));
  }

  async #hasNoSeat() {
    const seat = new URL("seat", this.#address());
    const answer = await fetch(seat, { method: "HEAD" }).catch(() => null);
    return answer?.status === 403;
  }

  #stop() {
    this.#isWanted = false;
    this.#hangUp();
    this.#listener.unseated();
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
    this.#knockIn(retryMs);
    this.#listener.dropped();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#stopExpecting();
    if (!this.#webSocket) return;
    this.#webSocket.onclose = null;
    this.#webSocket.onmessage = null;
    this.#webSocket.close();
    this.#webSocket = null;
  }
}

/**
 * @typedef {ConstructorParameters<typeof Socket>} Ends
 * @typedef {{send(message: Outgoing): boolean}} Line
 */

/** What a table talks to. Offline, that is this device's own Python. */
export const lines = {
  toTheTable: (/** @type {Ends} */ ...ends) => /** @type {Line} */ (new Socket(...ends)),
};
