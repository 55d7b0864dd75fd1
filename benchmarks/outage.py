"""How soon Firefox is back at its table after the site has been down for a long while."""

import tempfile
import time
from pathlib import Path

from benchmarks.figures import report
from tests.support.server import Server
from tests.system.other_browsers.firefox import firefox
from tests.system.other_browsers.player import Player

OUTAGE = 147  # Long enough for Firefox's back-off to reach its limit, were it let build up.
LONGEST_BACK_OFF = 60


def main():
    with (
        tempfile.TemporaryDirectory(prefix="fifteen-two-site-") as site,
        tempfile.TemporaryDirectory(prefix="fifteen-two-firefox-") as profile,
        Server(Path(site)) as server,
        firefox(Path(profile)) as driver,
    ):
        player = Player(driver)
        driver.go(server.url)
        player.play_computer()
        player.play_to("play")

        server.kill()
        player.until("line.textContent")
        time.sleep(OUTAGE)
        server.start()
        listening = time.perf_counter()
        player.until("!line.textContent", patience=2 * LONGEST_BACK_OFF)
        late = time.perf_counter() - listening
        player.move()
    report(f"Firefox has its table again, after an outage of {OUTAGE} s", f"{late:.1f} s")


if __name__ == "__main__":
    main()
