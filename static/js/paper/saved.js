// On the night's page, straight after its cards were saved. Their drafts (draft.js) are spent, and
// would otherwise come back into the boxes of a game that is later taken back.

try {
  for (const grid of ["cards", "cards/totals"]) {
    sessionStorage.removeItem(`cards ${location.pathname}/${grid}`);
  }
} catch {} // This browser keeps nothing.
history.replaceState(history.state, "", location.pathname);
