// It stands where a table's socket does: it takes the same messages, and gives the same answers.
// Each move is saved before it is drawn, and is made on the game as it is stored, so two tabs share
// one game.

import { sayOfTheLine } from "../page.js";
import { Python } from "./python.js";
import { noteUnsent, sendWhatIsFinished } from "./sending.js";
import { changing, newGame, shelf } from "./shelf.js";

const NOT_SAVED = {
  code: "not_saved",
  reason: "That couldn’t be saved, as this device is out of room. Free some, and try again.",
};
const GONE = "This game is no longer on this device. Press Lobby to start another.";
const BROKEN =
  "The copy isn’t working, but your game is kept. Reload, or open Play with no connection while online.";
const TRY_AGAIN_MS = 3000;

/** @typedef {import("./shelf.js").Kept} Kept */

export class DeviceLine {
  #python = new Python();
  #otherTabs;
  /** Each job waits for the one before. */
  #queue = Promise.resolve();
  #computersTurn = 0;
  #isSeated = false;
  #id;
  #settings;
  #listener;

  /**
   * @param {string} id
   * @param {() => object} settings
   * @param {import("../socket.js").Ends[1]} listener
   */
  constructor(id, settings, listener) {
    this.#id = id;
    this.#settings = settings;
    this.#listener = listener;
    this.#otherTabs = new BroadcastChannel(`game ${id}`);
    this.#otherTabs.onmessage = () => this.#inTurn((game) => this.#draw(game));
    sayOfTheLine("Getting the cards out…");
    this.#inTurn(async (game) => {
      await this.#python.ask("sit", JSON.stringify(game));
      this.#isSeated = true;
      await this.#move(game, { type: "here" });
    });
  }

  /** @param {import("../socket.js").Outgoing} message */
  send(message) {
    if (this.#isSeated) this.#inTurn((game) => this.#move(game, message));
    return this.#isSeated;
  }

  /** @param {(game: Kept) => Promise<void>} job */
  #inTurn(job) {
    this.#queue = this.#queue
      .then(() => changing(this.#id, async (game) => (game ? job(game) : sayOfTheLine(GONE))))
      .catch((error) => {
        sayOfTheLine(BROKEN);
        reportError(error);
      });
  }

  /**
   * @param {Kept} game
   * @param {import("../socket.js").Outgoing | null} message null for the computer's move
   */
  async #move(game, message) {
    const given = [game, this.#settings(), message].map((each) => JSON.stringify(each));
    let { changes, refused } = await this.#python.ask("move", ...given);
    try {
      if (message?.type === "rematch") changes = await this.#sequelTo(game);
      if (changes && JSON.stringify(game) !== JSON.stringify({ ...game, ...changes })) {
        game = await this.#save({
          ...game,
          ...changes,
          moved: game.isOver ? game.moved : Date.now(),
        });
      }
    } catch {
      refused = NOT_SAVED;
    }
    if (refused) this.#listener.heard({ type: "refused", ...refused });
    await this.#draw(game, refused === NOT_SAVED ? TRY_AGAIN_MS : 0);
    if (refused === NOT_SAVED) sayOfTheLine(refused.reason);
  }

  /** @param {Kept} game */
  async #sequelTo(game) {
    if (game.sequel || !game.isOver) return null;
    const sequel = newGame(game);
    await shelf.put(sequel);
    return { sequel: sequel.id };
  }

  /** @param {Kept} game */
  async #save(game) {
    await shelf.put(game);
    this.#otherTabs.postMessage("moved");
    if (game.isOver && !game.isSent) {
      noteUnsent(true);
      sendWhatIsFinished();
    }
    return game;
  }

  /**
   * @param {Kept} game
   * @param {number} [atLeastMs] before the computer moves
   */
  async #draw(game, atLeastMs = 0) {
    const given = [game, this.#settings()].map((each) => JSON.stringify(each));
    const { version, parts, pause } = await this.#python.ask("parts", ...given);
    this.#listener.heard({ type: "table", version, ticket: "", parts });
    clearTimeout(this.#computersTurn);
    if (pause === null) return;
    const move = () =>
      this.#inTurn(async (now) => {
        if (now.log.length === game.log.length) await this.#move(now, null);
      });
    this.#computersTurn = setTimeout(move, Math.max(1000 * pause, atLeastMs));
  }
}
