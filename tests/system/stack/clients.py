"""Players on real sockets and real HTTP, and ways to wait for the stack."""

import asyncio
import http.client
import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from urllib.parse import urlsplit

from django.db.models import F
from websockets.sync.client import connect

from accounts_anon.identity import COOKIE
from games.models import Game, Seat
from games.store.changes import changing
from tests.support.factories import token_of

PATIENCE = 30


class Socket:
    def __init__(self, url, game, player):
        self._line = connect(
            f"{url.replace('http', 'ws')}/g/{game.id}/socket",
            origin=url,
            additional_headers={"Cookie": f"{COOKIE}={token_of(player)}"},
            proxy=None,
            max_queue=None,
        ).__enter__()
        self.table = ""
        self.refusals = []
        self._receive()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._line.close()

    def ask(self, message):
        """Send it, and return the codes of any refusals once it has been dealt with."""
        self.refusals = []
        self._line.send(json.dumps(message))
        self._line.send('{"type": "ping"}')
        while self._receive()["type"] != "pong":
            pass
        return self.refusals

    def await_text(self, text):
        """Without pinging, so only a broadcast can bring it."""
        while text not in self.table:
            assert self._receive()["type"] != "there", f"never shown {text}"

    def _receive(self):
        message = json.loads(self._line.recv(PATIENCE))
        if message["type"] == "table":
            self.table = message["parts"]["table"]
        elif message["type"] == "refused":
            self.refusals.append(message["code"])
        return message


def post(url, path, player):
    """Where a form without fields leads."""
    csrf = "x" * 32
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=PATIENCE)
    cookies = f"{COOKIE}={token_of(player)}; csrftoken={csrf}"
    connection.request("POST", path, headers={"Cookie": cookies, "X-CSRFToken": csrf})
    with connection.getresponse() as response:
        return response.headers["Location"]


def run_aside(coroutine):
    """In a thread, as the browser tests keep an event loop running in this one."""
    with ThreadPoolExecutor() as aside:
        return aside.submit(asyncio.run, coroutine).result()


def eventually(condition, patience=PATIENCE):
    give_up = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.02)


def rewind(game, seconds):
    """Inject time into processes whose clocks we can't move, by moving the game's past back."""
    ago = timedelta(seconds=seconds)
    times = ("decision_at", "timers_from", "revised_at", "due_at")
    with changing(game.id):
        Game.objects.filter(pk=game.pk).update(**{time: F(time) - ago for time in times})
        Seat.objects.filter(game=game).update(
            away_since=F("away_since") - ago, here_since=F("here_since") - ago
        )
