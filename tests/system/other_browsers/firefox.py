"""Firefox, headless, through WebDriver BiDi: Debian has no geckodriver for Selenium to use."""

import itertools
import json
import os
import re
from contextlib import contextmanager

from websockets.sync.client import connect

from config.stack.programs import Program, find

PATIENCE = 60
PREFERENCES = {
    # The site is at 127.0.0.1, and Firefox has no business anywhere else.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    # The back-off that a player's Firefox has, whatever automation may come to prefer.
    "network.websocket.delay-failed-reconnects": True,
    # As on a phone or a tablet.
    "widget.gtk.overlay-scrollbars.enabled": True,
    "ui.useOverlayScrollbars": 1,
}


@contextmanager
def firefox(folder):
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    command = [find("firefox-esr", "firefox-esr"), "--headless", "--no-remote"]
    command += ["--profile", folder, "--remote-debugging-port", 0]
    variables = os.environ | {"HOME": str(folder)}
    with Program("firefox", command, folder, "BiDi listening on", variables) as program:
        program.wait_until_up()
        address = re.search(r"ws://127\.0\.0\.1:\d+", program.log.read_text())[0]
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def go(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        if answer["type"] == "exception":
            raise RuntimeError(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def click_at(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._ask("input.performActions", context=self._tab, actions=[mouse])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE))
        if answer["type"] == "error":
            raise RuntimeError(f"{method}: {answer['message']}")
        return answer["result"]
