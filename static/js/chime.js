// The sound for your turn. A browser allows it only once this very page has been touched.

import { byId } from "./page.js";
import { preference } from "./preferences.js";

// Long enough for a browser that needs no touch to have started the sound by itself.
const STARTS_WITHIN_MS = 600;

/** @type {AudioContext | undefined} */
let audio;
let touched = false;

function wake() {
  if (!preference("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
}

// Safari sends no click for a tap on the felt, and lets only the end of a touch start a sound.
for (const type of ["click", "touchend", "keydown"]) {
  document.addEventListener(type, () => {
    touched = true;
    byId("silenced").replaceChildren();
    wake();
  });
}

// Someone who waits for an opponent has no reason to touch anything, so they must be asked to.
wake();
setTimeout(() => {
  if (!touched && audio && audio.state !== "running") {
    byId("silenced").textContent = "Touch the page once, so that it can chime.";
  }
}, STARTS_WITHIN_MS);

export function chime() {
  // A chime that was held back would sound at the next touch, when it means nothing.
  if (!preference("sound") || audio?.state !== "running") return;
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.2 });
  tone.frequency.setValueAtTime(880, now + 0.1);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.5);
}
