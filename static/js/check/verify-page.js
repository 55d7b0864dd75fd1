// The public page: the deals are checked here, and the server adds the replay of the moves.

import { byId } from "../page.js";
import { checkDeals } from "./deals.js";
import { deriveOneDeal } from "./one-deal.js";
import { readReceipt, textOf, Unreadable } from "./read.js";
import { clearReport, report, reportUnreadable } from "./report.js";
import { showSelfTest } from "./self-test.js";

const GAME = /^(?:\S*\/g\/)?([a-z0-9]{20})(?:\/receipt\.json|\/)?(?:[?#]\S*)?$/;
const field = /** @type {HTMLTextAreaElement} */ (byId("receipt"));
const hashWorks = showSelfTest();
let latest = 0;

/** @param {() => Promise<() => void>} work gives what to show, unless other work began since */
async function run(work) {
  const mine = ++latest;
  clearReport();
  try {
    if (!hashWorks) throw new Unreadable("SHA-256 failed its own test in this browser");
    const show = await work();
    if (mine === latest) show();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    if (mine === latest) reportUnreadable(error.message);
  }
}

/** @param {string} game */
async function fetchReceipt(game) {
  const response = await fetch(`/g/${game}/receipt.json`).catch(() => null);
  if (!response?.ok) throw new Unreadable("this site has no such game, or can’t be reached");
  return response.text();
}

/**
 * @param {import("./findings.js").Findings} findings
 * @param {object} receipt
 */
async function addTheReplay(findings, receipt) {
  /** @type {{checks?: import("./findings.js").Check[], error?: string}} */
  const { checks, error } = await fetch("/verify", {
    method: "POST",
    body: JSON.stringify(receipt),
  })
    .then((response) => response.json())
    .catch(() => ({}));
  if (!checks) {
    findings.add(
      "not checked",
      null,
      "result",
      `the server didn’t replay the moves: ${error ?? "it couldn’t be reached"}`,
    );
    findings.isWhole = false;
    return;
  }
  // Of the server's word on the deals we take only faults. It names a misshapen field, too.
  const key = (/** @type {import("./findings.js").Check} */ c) => `${c.hand} ${c.field}`;
  const known = new Set(findings.thatAre("failed").map(key));
  const added = checks.filter((check) =>
    check.status === "failed" ? !known.has(key(check)) : /^(moves|scores|result)/.test(check.field),
  );
  findings.checks = [...findings.checks, ...added].sort(
    (a, b) => Number(a.field === "receipt") - Number(b.field === "receipt"),
  );
}

async function verify() {
  const game = field.value.trim().match(GAME)?.[1];
  if (game) field.value = await fetchReceipt(game);
  if (!field.value.trim()) throw new Unreadable("paste a receipt first, or choose its file");
  const receipt = readReceipt(field.value);
  const findings = checkDeals(receipt);
  await addTheReplay(findings, receipt);
  const found = findings.thatAre("passed").map((check) => check.field);
  const ifRight = [
    "The cards follow from the seeds.",
    found.includes("scores") ? "Every move is legal, and every score is right." : "",
    found.includes("moves.by") &&
    !findings.thatAre("not checked").some(({ field }) => field.endsWith(".by"))
      ? "The bot’s moves follow from its own cards: it didn’t peek."
      : "",
  ].join(" ");
  return () => report(findings, { ifRight, unfolded: true });
}

/** @param {File | undefined} file */
function verifyFile(file) {
  if (!file) return;
  run(async () => {
    field.value = await textOf(file);
    return verify();
  });
}

byId("by-receipt").addEventListener("submit", (event) => {
  event.preventDefault();
  run(verify);
});
byId("file").addEventListener("change", ({ target }) => {
  verifyFile(/** @type {HTMLInputElement} */ (target).files?.[0]);
});
// A verdict must never stand beside a receipt other than its own.
field.addEventListener("input", () => run(async () => () => {}));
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
  run(verify);
}
