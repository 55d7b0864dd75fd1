// Check the deals: the game's receipt, against the seeds and against this browser's own notes.

import { Notebook } from "../notebook.js";
import { byId, notify, onClick } from "../page.js";
import { checkDeals } from "./deals.js";
import { checkNotes, checkShownCards } from "./notes.js";
import { clearReport, report } from "./report.js";

onClick("#check-deals", async () => {
  const { game = "", seat } = byId("table").dataset;
  clearReport();
  // Taken first: the game may move on while the receipt is on its way.
  const notebook = new Notebook(game).snapshot();
  const receipt = await fetch(`/g/${game}/receipt.json`)
    .then((response) => response.json())
    .catch(() => null);
  if (!receipt) {
    notify("The receipt couldn’t be fetched. Try again in a moment.");
    return;
  }

  const findings = checkDeals(receipt);
  if (!seat) {
    findings.add("not checked", null, "pins", "you have no seat here, so no notes to compare");
  } else if (byId("table").matches("[data-solo]")) {
    findings.add(
      "not checked",
      null,
      "pins",
      "a single hand is reproducible, so nothing is pinned",
    );
    if (findings.verdict !== "failed") checkShownCards(findings, receipt, notebook);
  } else if (findings.verdict !== "failed") {
    checkNotes(findings, receipt, notebook, Number(seat));
  }
  const hands = findings.deals.length;
  const which = hands === 1 ? "the one hand" : `each of the ${hands} hands`;
  const pinned = notebook.pins("1") ? " The seeds are those that it pinned before the deal." : "";
  const ifRight = `Your browser shuffled ${which} again, and got the same cards.${pinned}`;
  report(findings, { ifRight, unfolded: false });
});
