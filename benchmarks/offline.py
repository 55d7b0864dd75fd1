"""A kept copy in Chromium, with the server killed: its size, its start, a tap, and Expert."""

import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import sync_playwright

from benchmarks.figures import percentile, report
from tests.support.server import Server
from tests.system.browser.visitor import PHONE, PLAY_ON, Visitor

GAMES = 10

# A tap is timed until the frame after its table is drawn, and the computer from asking to answer.
TIMERS = """(() => {
    const times = window.times = {taps: [], expert: []};
    let tappedAt = 0;
    addEventListener("click", ({target}) => {
        if (target.closest("[data-send], [data-act=play] #hand")) tappedAt ||= performance.now();
    }, true);
    document.addEventListener("drawn", () => {
        const since = tappedAt;
        tappedAt = 0;
        if (since) requestAnimationFrame(() => times.taps.push(performance.now() - since));
    });
    const {postMessage} = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        const since = performance.now();
        if (message.given[2] === "null") this.addEventListener(
            "message", () => times.expert.push(performance.now() - since), {once: true});
        postMessage.call(this, message);
    };
})()"""
# As a person's, no tap comes while the computer is still choosing its own throw.
AT_A_PERSONS_PACE = PLAY_ON.replace("}, 15)", "}, 150)")


def spread_of(times):
    high = ", ".join(f"{share:.0%} {percentile(times, share):.0f} ms" for share in (0.95, 0.99))
    return (
        f"median {statistics.median(times):.0f} ms, {high}, most {max(times):.0f}; of {len(times)}"
    )


def bytes_sent_by(site):
    """Asked for again, as the browser reports only some of what it fetches for a copy."""
    opener = build_opener(ProxyHandler({}))
    contents = json.load(opener.open(f"{site.url}/offline/contents.json"))
    opener.addheaders = [("Accept-Encoding", "gzip")]
    addresses = [*contents["files"], *contents["pages"]]
    return sum(len(opener.open(site.url + each).read()) for each in addresses)


def measure(site, context):
    context.add_init_script(TIMERS)
    player = Visitor(context, seed="offline")
    page = player.page
    page.goto("/")
    player.choose("Instant")
    page.goto("/offline")
    began = time.monotonic()
    player.press("Keep a copy on this device")
    page.wait_for_selector("#offline[data-state=ready]", timeout=120_000)
    report("keeping a copy, from loopback", f"{time.monotonic() - began:.1f} s")
    sent = bytes_sent_by(site)
    kept = page.evaluate("navigator.storage.estimate()")["usage"]
    report("downloaded; kept", f"{sent / 1e6:.1f} MB; {kept / 1e6:.0f} MB")
    site.kill()

    starts, taps, expert = [], [], []
    for _ in range(GAMES):
        page.goto("/offline?level=expert")
        page.wait_for_selector("#offline[data-state=ready]")
        began = time.monotonic()
        player.press("Play the computer")
        page.wait_for_selector("#table[data-phase=discard]")
        starts.append(time.monotonic() - began)
        page.wait_for_timeout(1500)
        page.evaluate(AT_A_PERSONS_PACE)
        page.wait_for_selector("#table[data-phase=over]", timeout=120_000)
        times = page.evaluate("times")
        taps, expert = taps + times["taps"], expert + times["expert"]
    report("the first deal", f"median {statistics.median(starts):.1f} s, most {max(starts):.1f} s")
    report("a tap, until it is drawn", spread_of(taps))
    report("Expert's decisions", spread_of(expert))


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Server(Path(folder)) as site,
    ):
        context = playwright.chromium.launch_persistent_context(
            Path(folder, "profile"),
            executable_path=shutil.which("chromium"),
            args=["--no-proxy-server"],
            viewport=PHONE,
            base_url=site.url,
        )
        measure(site, context)
        context.close()


if __name__ == "__main__":
    main()
