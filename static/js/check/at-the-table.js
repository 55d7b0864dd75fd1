// Check the deals: the game's receipt, against the seeds and against this browser's own notes.

import { Notebook } from "../notebook.js";
import { byId, onClick } from "../page.js";
import { checkDeals } from "./deals.js";
import { checkNotes } from "./notes.js";
import { clearReport, report, reportUnreadable } from "./report.js";

onClick("#check-deals", async () => {
  const { game = "", seat } = byId("table").dataset;
  clearReport();
  // Taken first: the game may move on while the receipt is on its way.
  const notebook = new Notebook(game).snapshot();
  const receipt = await fetch(`/g/${game}/receipt.json`)
    .then((response) => response.json())
    .catch(() => null);
  if (!receipt) {
    reportUnreadable("the receipt couldn’t be fetched; try again in a moment");
    return;
  }

  const findings = checkDeals(receipt);
  if (!seat) {
    findings.add("not checked", null, "pins", "you have no seat here, so no notes to compare");
  } else if (findings.verdict !== "failed") {
    checkNotes(findings, receipt, notebook, Number(seat));
  }
  const hands = findings.deals.length;
  const which = hands === 1 ? "the one hand" : `all ${hands} hands`;
  const ifRight = `Your browser shuffled ${which} again from the seeds, and got the same cards.`;
  report(findings, { ifRight, unfolded: false });
});
