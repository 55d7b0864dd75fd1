import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import SEEDED, QuickServer, Server
from tests.system.browser.visitor import DESKTOP, LAN_NAME, PATIENCE_MS, Visitor

NO_CHROMIUM = (
    "The browser tests need Chromium. Install it (`apt install chromium` on Debian), "
    "or set CHROMIUM to the path of Chromium or Chrome."
)


@pytest.fixture(scope="session")
def whole_chromium():
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(NO_CHROMIUM)


@pytest.fixture(scope="session")
def chromium(whole_chromium):
    """The shell is the same engine with no window round it, and takes a third less time."""
    return shutil.which("chromium-headless-shell") or whole_chromium


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    with QuickServer(tmp_path_factory.mktemp("site"), SEEDED) as running:
        yield running


# Not for the session: while Playwright's loop runs, other tests could not use the ORM.
@pytest.fixture(scope="module")
def browser(chromium):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        # A name that leads to loopback but, unlike localhost, is not a secure context.
        arguments = [f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=chromium, args=arguments)


@pytest.fixture
def visit(browser, server, seeded):
    """Open the lobby in a new browser profile. Any script error or server error fails the test."""
    visitors = []
    logged = len(server.errors)
    if isinstance(server, Server):  # A stack's games may start on either of its processes.
        server.deal_from(seeded)

    def visit(viewport=DESKTOP, site=server.url, first_page="/", **options):
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(viewport=viewport, base_url=site, **options)
        visitors.append(Visitor(context, seed=f"{seeded} {len(visitors)}"))
        visitors[-1].page.goto(first_page)
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []
    assert server.errors[logged:] == ""
