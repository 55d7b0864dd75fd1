"""What a browser with an empty cache downloads to show a table."""

import shutil

from playwright.sync_api import sync_playwright

from benchmarks.figures import report
from tests.support.load.stacks import embedded
from tests.system.browser.visitor import PHONE, Visitor


def main():
    with embedded() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        player = Visitor(browser.new_context(viewport=PHONE, base_url=site.url))
        player.page.goto("/")
        player.play_computer()
        newcomer = Visitor(browser.new_context(storage_state=player.context.storage_state()))
        requests = []
        newcomer.page.on("requestfinished", lambda request: requests.append(request))
        newcomer.page.goto(player.page.url, wait_until="networkidle")
        sizes = [request.sizes() for request in requests]
        sent = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        on_the_socket = sum(len(frame.encode()) for frame in newcomer.received)
    report(f"the table's first load: {len(sizes)} responses, with headers", f"{sent / 1000:.0f} KB")
    report("and on its socket", f"{on_the_socket / 1000:.0f} KB")


if __name__ == "__main__":
    main()
