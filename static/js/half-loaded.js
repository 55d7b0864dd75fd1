// Safari keeps even a page that was left while it loaded, and Back shows it with modules that will
// never run. So this is no module: it has run before anything is shown.

function reloadIfRestored(/** @type {PageTransitionEvent} */ { persisted }) {
  if (persisted) location.reload();
}

window.addEventListener("pageshow", reloadIfRestored);
window.addEventListener("load", () => window.removeEventListener("pageshow", reloadIfRestored));
