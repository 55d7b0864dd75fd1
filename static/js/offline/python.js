// A page's end of the worker in which Python runs.

export class Python {
  #worker;
  #asked = 0;
  /** @type {Map<number, {resolve(answer: any): void, reject(error: Error): void}>} */
  #waiting = new Map();
  /** @type {Error | null} */
  #failure = null;

  /** @param {string} [address] of its script, if that is not the one that the page names */
  constructor(address) {
    const named = document.querySelector("meta[name=worker]")?.getAttribute("content");
    this.#worker = new Worker(address ?? named ?? "", { type: "module" });
    this.#worker.onmessage = ({ data: { asked, answer, error } }) => {
      const asker = this.#waiting.get(asked);
      this.#waiting.delete(asked);
      if (error) asker?.reject(new Error(error));
      else asker?.resolve(answer);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#failure = new Error(event.message);
      for (const { reject } of this.#waiting.values()) reject(this.#failure);
    };
  }

  /**
   * @param {"compile" | "sit" | "move" | "parts" | "count"} job
   * @param {string[]} given
   * @returns {Promise<any>}
   */
  ask(job, ...given) {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#waiting.set(++this.#asked, { resolve, reject });
      this.#worker.postMessage({ asked: this.#asked, job, given });
    });
  }

  stop() {
    this.#worker.terminate();
  }
}
