// Telling the player what has happened without their looking: speech, the tab's title, a chime.

import { all, byId } from "./page.js";
import { preference } from "./preferences.js";

const TURNS = ["discard", "play", "go"];
const SITE = document.title;

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only from a context that was made or resumed during a tap.
document.addEventListener("click", () => {
  if (!preference("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
});

function chime() {
  if (!preference("sound")) return;
  audio ??= new AudioContext();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.2 });
  tone.frequency.setValueAtTime(880, now + 0.1);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.5);
}

function sentences() {
  const lines = all("#this-hand [data-say]").map((line) => line.dataset.say ?? "");
  const result = all(".feedback, #result, #result-detail, #rating").map(
    (part) => part.textContent ?? "",
  );
  return result.length ? [...lines, result.join(". ")] : lines;
}

export class Announcer {
  #hand;
  #told = sentences().length;
  #prompt = "";
  #wasMyTurn;

  /** @param {import("./screen.js").Table} table */
  constructor(table) {
    this.#hand = table.hand;
    this.#wasMyTurn = TURNS.includes(table.act);
  }

  /** @param {import("./screen.js").Table} table */
  update(table) {
    const said = sentences();
    const news = said.slice(table.hand === this.#hand ? this.#told : 0);
    const prompt = all("#banner-sentence, #prompt")
      .map((part) => part.textContent)
      .join(" ");
    if (news.length || prompt !== this.#prompt) this.#speak([...news, prompt].join(" "));

    const myTurn = TURNS.includes(table.act);
    const offered = all("#rematch[data-offered]").length ? "A rematch?" : "";
    const call = myTurn ? "Your turn" : table.act === "ready" ? "Next hand" : offered;
    document.title = call ? `${call} · ${SITE}` : SITE;
    if (myTurn && !this.#wasMyTurn) chime();

    this.#hand = table.hand;
    this.#told = said.length;
    this.#prompt = prompt;
    this.#wasMyTurn = myTurn;
  }

  hurry() {
    if (!byId("table").dataset.act) return;
    this.#speak("Ten seconds left.");
    chime();
  }

  /** @param {string} text */
  #speak(text) {
    const log = byId("announcer");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    // A few stay, since removing one that is still being read cuts it short.
    if (log.childElementCount > 4) log.firstElementChild?.remove();
  }
}
