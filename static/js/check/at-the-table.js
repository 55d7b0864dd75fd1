// Check the deals: the game's receipt, against the seeds and against this browser's own notes.

import { Notebook } from "../notebook.js";
import { byId, onClick } from "../page.js";
import { fetchReceipt } from "./asking.js";
import { stateTheResult } from "./claims.js";
import { checkDeals } from "./deals.js";
import { checkNotes, checkShownCards } from "./notes.js";
import { readReceipt } from "./read.js";
import { report } from "./report.js";
import { runCheck } from "./running.js";

onClick("#check-deals", () => runCheck(checkThisGame));

async function checkThisGame() {
  const { game = "", seat, rules = "standard" } = byId("table").dataset;
  // Taken first: the game may move on while the receipt is on its way.
  const notebook = new Notebook(game).snapshot();
  const receipt = readReceipt(await fetchReceipt(game));

  const findings = checkDeals(receipt);
  if (receipt.rules !== rules) {
    findings.add(
      "failed",
      null,
      "rules",
      `the game at this table is ${rules}, and its receipt’s isn’t`,
    );
  }
  if (!seat) {
    findings.add("not checked", null, "pins", "you have no seat here, so no notes to compare");
  } else if (byId("table").matches("[data-solo], [data-repeated]")) {
    findings.add(
      "not checked",
      null,
      "pins",
      "others get these same cards, so your device had no part in their shuffle",
    );
    if (findings.verdict !== "failed") checkShownCards(findings, receipt, notebook);
  } else if (findings.verdict !== "failed") {
    checkNotes(findings, receipt, notebook, Number(seat));
  }
  if (findings.verdict !== "failed") stateTheResult(findings, receipt);
  const hands = findings.deals.length;
  const which = hands === 1 ? "the one hand" : `each of the ${hands} hands`;
  const lacksPins = findings
    .thatAre("not checked")
    .some(({ field }) => /^commitments\[\d+\]$/.test(field));
  const pinned =
    notebook.pins("1") && !lacksPins ? " The shuffles were settled before the deal." : "";
  const ifRight = `Your device shuffled ${which} again, and got the same cards.${pinned}`;
  return () => report(findings, { ifRight, unfolded: false });
}
