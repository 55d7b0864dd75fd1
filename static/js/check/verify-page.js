// The public page: the deals are checked here, and the server adds the replay of the moves.

import { byId } from "../page.js";
import { fetchReceipt, serversWordOn } from "./asking.js";
import { stateTheResult } from "./claims.js";
import { refuseIfDamaged } from "./damage.js";
import { checkDeals } from "./deals.js";
import { deriveOneDeal } from "./one-deal.js";
import { Broken, NotAReceipt, readReceipt, textOf, Unreadable } from "./read.js";
import { report } from "./report.js";
import { abandonCheck, runCheck } from "./running.js";
import { showSelfTest } from "./self-test.js";

// A game's id, alone or in any of its addresses. Mail may have wrapped that in a link of its own.
const GAME = /(?:^(?=\w+$)|\/g\/|%2fg%2f)([a-z0-9]{20})(?![a-z0-9])/g;
const field = /** @type {HTMLTextAreaElement} */ (byId("receipt"));
const hashWorks = showSelfTest();

/** @param {() => Promise<() => void>} work */
function run(work) {
  runCheck(() => {
    if (!hashWorks) throw new Unreadable("SHA-256 failed its own test in this browser");
    return work();
  });
}

/** @param {string} text a receipt, or a game's address, with any words round it */
async function receiptIn(text) {
  if (!text.trim()) throw new Unreadable("paste a receipt first, or choose its file");
  try {
    return readReceipt(text);
  } catch (error) {
    if (error instanceof Broken) {
      // Not every browser says where its JSON broke off.
      const where = (await serversWordOn(text)).error;
      throw where?.startsWith("this receipt is") ? new Unreadable(where) : error;
    }
    if (!(error instanceof NotAReceipt)) throw error;
    return readReceipt(await fetchReceipt(gameIn(text)));
  }
}

/** @param {string} text */
function gameIn(text) {
  const found = text.trim().toLowerCase().matchAll(GAME);
  const [game, another] = new Set(Array.from(found, (match) => match[1]));
  if (another) throw new Unreadable("there is more than one game here; check them one at a time");
  if (!game) throw new Unreadable("this is not a receipt, nor a game’s whole address");
  return game;
}

/**
 * @param {import("./findings.js").Findings} findings
 * @param {import("./deals.js").Receipt} receipt
 */
async function addTheReplay(findings, receipt) {
  const { checks, error } = await serversWordOn(JSON.stringify(receipt));
  if (!checks) {
    const detail = `the server didn’t replay the moves: ${error ?? "it couldn’t be reached"}`;
    findings.add("not checked", null, "result", detail);
    stateTheResult(findings, receipt);
    findings.isWhole = false;
    return;
  }
  // Of the server's word on the deals we take only faults.
  const key = (/** @type {import("./findings.js").Check} */ c) => `${c.hand} ${c.field}`;
  const known = new Set(findings.thatAre("failed").map(key));
  const added = checks.filter((check) =>
    check.status === "failed"
      ? !known.has(key(check))
      : /^(moves|scores|result|derivation)/.test(check.field),
  );
  findings.checks = [...findings.checks, ...added].sort(
    (a, b) => Number(a.field === "receipt") - Number(b.field === "receipt"),
  );
}

/** @param {string} text */
async function verify(text) {
  const receipt = await receiptIn(text);
  refuseIfDamaged(receipt);
  const findings = checkDeals(receipt);
  await addTheReplay(findings, receipt);
  const found = findings.thatAre("passed").map((check) => check.field);
  const ifRight = [
    "The cards follow from the seeds.",
    found.includes("scores") ? "Every move is legal, and every score is right." : "",
    found.includes("moves.by") &&
    !findings.thatAre("not checked").some(({ field }) => field.endsWith(".by"))
      ? "The computer’s moves follow from its own cards: it didn’t peek."
      : "",
  ].join(" ");
  return () => report(findings, { ifRight, unfolded: true });
}

/** @param {File | undefined} file */
function verifyFile(file) {
  if (!file) return;
  field.value = "";
  run(async () => {
    const text = await textOf(file);
    return () => {
      field.value = text;
      run(() => verify(text));
    };
  });
}

byId("by-receipt").addEventListener("submit", (event) => {
  event.preventDefault();
  run(() => verify(field.value));
});
byId("file").addEventListener("change", ({ target }) => {
  const chooser = /** @type {HTMLInputElement} */ (target);
  verifyFile(chooser.files?.[0]);
  chooser.value = ""; // Or choosing the same file again would do nothing.
});
// A verdict must never stand beside a receipt, or seeds, other than its own.
field.addEventListener("input", abandonCheck);
byId("by-seeds").addEventListener("input", abandonCheck);
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  verifyFile(event.dataTransfer.files[0]);
});
byId("by-seeds").addEventListener("submit", (event) => {
  event.preventDefault();
  run(async () => {
    const findings = deriveOneDeal(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    return () => report(findings, { ifRight: "These seeds give the deal below.", unfolded: true });
  });
});

const linked = new URLSearchParams(location.search).get("game");
if (linked) {
  field.value = linked;
  run(() => verify(linked));
}
