// Finding out whether the site can be reached, before doing something that fails badly if not.

export const UNREACHABLE = "The site can’t be reached, so that wasn’t sent. Try again in a moment.";

const PATIENCE_MS = 5000;

/** It asks after a static file, which costs the server next to nothing. */
export async function canReachTheSite() {
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const { signal } = giveUp;
    const response = await fetch(icon.href, { method: "HEAD", cache: "no-store", signal });
    return response.status < 500; // After an upgrade it may be missing, and that is an answer too.
  } catch {
    return false;
  }
}
