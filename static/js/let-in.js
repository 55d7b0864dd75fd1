// A watcher who has been kept out is let in as soon as the players allow it.

const ASK_EVERY_MS = 4000;

export function waitToBeLetIn() {
  setTimeout(async () => {
    const asked = document.hidden ? null : fetch(location.href, { method: "HEAD" });
    if ((await asked?.catch(() => null))?.ok) location.reload();
    else waitToBeLetIn();
  }, ASK_EVERY_MS);
}

if (document.getElementById("kept-out")) waitToBeLetIn();
