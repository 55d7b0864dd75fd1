// After one visit the service worker can show this page with no connection.

const CACHE = "pegboard";

async function keep() {
  const page = await fetch(location.pathname, { cache: "no-store" });
  const html = await page.clone().text();
  const named = [...document.querySelectorAll("script[src], link[href^='/static/']")].map(
    (each) => each.getAttribute("src") ?? each.getAttribute("href") ?? "",
  );
  // A release may have come since this page did.
  if (!(page.ok && named.every((address) => html.includes(address)))) return;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  const files = new Set([...named, ...loaded].filter((path) => path.startsWith("/static/")));
  const cache = await caches.open(CACHE);
  await cache.addAll([...files]);
  await cache.put(location.pathname, new Response(html, { headers: keptOf(page.headers) }));
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (!(files.has(pathname) || pathname === location.pathname)) await cache.delete(request);
  }
}

/** @param {Headers} headers */
function keptOf(headers) {
  return [...headers].filter(([name]) => /^content-(type|security)/.test(name));
}

// Plain HTTP has no cache, and with no connection the one that is kept stays.
if ("caches" in window) window.addEventListener("load", () => keep().catch(() => {}));
