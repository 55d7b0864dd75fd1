// One check at a time, so that a slow answer never stands beside a later question.

import { Unreadable } from "./read.js";
import { clearReport, reportUnreadable, reportWaiting } from "./report.js";

let latest = 0;

/** @param {() => Promise<() => void>} work gives what to show, unless other work began since */
export async function runCheck(work) {
  const mine = ++latest;
  reportWaiting();
  try {
    const show = await work();
    if (mine === latest) show();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    if (mine === latest) reportUnreadable(error.message);
  }
}

export function abandonCheck() {
  latest++;
  clearReport();
}
