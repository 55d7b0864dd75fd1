"""A player without a browser, who asks for what the pages ask for and reads what they are sent."""

import asyncio
import http.client
import itertools
import json
import random
import re
import socket
import time
from contextlib import suppress
from http.cookies import SimpleCookie
from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from games.engine.draws import sha256

# As in static/js/socket.js.
RETRY, HEARTBEAT, ANSWER = 0.7, 8, 5

# Each is at an address of its own, for a site that trusts loopback as its proxy.
_ADDRESSES = (str(ip_address("198.18.0.0") + n) for n in itertools.count())

_DATA = re.compile(r'data-(phase|version|hand|step|act|seat|history)="([^"]*)"')
_USABLE = re.compile(r'<button class="card[^"]*" id="card-(..)"[^>]*(?<! disabled)>')


class Player:
    def __init__(self, urls, token=""):
        """It uses the first address and, as a proxy would, the next whenever one fails."""
        assert all(urlsplit(url).hostname == "127.0.0.1" for url in urls)
        self._home, self._urls = urls[0], list(urls)
        self._cookies = SimpleCookie({"player": token} if token else None)
        self._address = next(_ADDRESSES)
        self.headers = {}
        self._line, self._is_seated = None, False
        self._news = asyncio.Event()
        self.seed = random.randbytes(16).hex()
        self._chance = random.Random(self.seed)
        self.table, self.html, self._ticket = {}, "", ""
        self.connections = 0
        self.shown_at = self._sent_at = 0.0
        self.cut_off_until = 0.0
        self.complaints = []

    async def visit(self, path, headers=None, /, **form):
        """Follow any redirects, and return the address and text of the page that they end on."""
        while True:
            try:
                asking = asyncio.to_thread(self._request, path, form, headers or {})
                status, location, text = await asking
            except (OSError, http.client.HTTPException):
                status = 502
            if status >= 500:
                await self.fail_over()
            elif location:
                path, form = location, {}
            else:
                assert status == 200, f"{status} from {path}"
                return path, text

    async def submit(self, path, **form):
        return await self.visit(path, **form, csrfmiddlewaretoken=self._cookies["csrftoken"].value)

    def _request(self, path, form, more):
        line = http.client.HTTPConnection(urlsplit(self._urls[0]).netloc, timeout=60)
        headers = {"Cookie": self._cookie, "Content-Type": "application/x-www-form-urlencoded"}
        headers |= {"X-Forwarded-For": self._address} | self.headers | more
        try:
            line.request("POST" if form else "GET", path, urlencode(form) or None, headers)
            response = line.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self._cookies.load(cookie)
            return response.status, response.headers["Location"], response.read().decode()
        finally:
            line.close()

    @property
    def _cookie(self):
        return "; ".join(f"{name}={morsel.value}" for name, morsel in self._cookies.items())

    def try_home_again(self):
        """As a proxy comes back to a process that failed: once it passes its health check."""
        with suppress(OSError), socket.create_connection(("127.0.0.1", urlsplit(self._home).port)):
            self._urls.sort(key=lambda url: url != self._home)

    async def fail_over(self):
        self._urls.append(self._urls.pop(0))
        await asyncio.sleep(RETRY * (1 + random.random()))

    def socket(self, path):
        return connect(
            self._urls[0].replace("http", "ws") + path,
            origin=self._urls[0],
            additional_headers={"Cookie": self._cookie},
            proxy=None,
            ping_interval=None,
            open_timeout=ANSWER,
            close_timeout=0.1,
        )

    async def sit(self, game_path):
        """Keep a socket open until cancelled."""
        while True:
            query = urlencode({"history": self.table.get("history", ""), "ticket": self._ticket})
            await asyncio.sleep(max(0, self.cut_off_until - time.monotonic()))
            with suppress(OSError, WebSocketException):
                async with self.socket(f"{game_path}/socket?{query}") as self._line:
                    await self._listen()
            await self.fail_over()

    async def _listen(self):
        self._is_seated, self._sent_at, answer_by = False, time.monotonic(), None
        while answer_by is None or time.monotonic() < answer_by:
            try:
                wait = (answer_by or self._sent_at + HEARTBEAT) - time.monotonic()
                async with asyncio.timeout(wait):
                    message = json.loads(await self._line.recv())
            except TimeoutError:
                if answer_by is None and time.monotonic() >= self._sent_at + HEARTBEAT:
                    await self.send(type="ping")
                    answer_by = time.monotonic() + ANSWER
                continue
            if (silence := self.cut_off_until - time.monotonic()) > 0:
                return await asyncio.sleep(silence)  # Neither answering nor closing.
            answer_by = time.monotonic() + ANSWER if message["type"] == "busy" else None
            if message["type"] in ("table", "resumed"):
                self._ticket = message.get("ticket", "")
                self._see(message.get("parts", {}).get("table", self.html))
                self.connections += not self._is_seated
                self._is_seated = True
            elif message["type"] == "there":
                await self.send(type="ping")
            elif message["type"] == "refused" and message["code"] not in ("stale", "repeated"):
                self.complaints.append(message["code"])
        return None

    def _see(self, html):
        table = dict(_DATA.findall(html, 0, html.index(">")))
        if int(table["version"]) < self.version:
            self.complaints.append("the version went back")
        if int(table["version"]) > self.version:
            self.shown_at = time.monotonic()
        self.table, self.html = table, html
        self._news.set()

    async def send(self, **message):
        self._sent_at = time.monotonic()
        if (silence := self.cut_off_until - time.monotonic()) > 0:
            await asyncio.sleep(silence)  # It is lost, and for want of an answer we hang up.
            self._line.transport.abort()
        elif self._line:
            with suppress(WebSocketException):
                await self._line.send(json.dumps(message))

    async def until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def insist(self, message, done):
        """Press it, and again each time the page reconnects to find that nothing came of it."""
        while not done():
            before = self.connections
            if self._is_seated:  # Or this socket would carry it now, and again once it is seated.
                await self.send(**message)
            await self.until(lambda before=before: done() or self.connections > before)

    async def give_seed(self):
        await self.until(lambda: self.table.get("phase", "waiting") != "waiting")
        digest = sha256(self.seed)
        await self.insist(
            {"type": "commit", "round": 0, "hash": digest}, lambda: digest in self.html
        )
        await self.until(lambda: "hash&#34;: null" not in self.html)
        opening = {"type": "open", "round": 0, "seed": self.seed}
        await self.insist(opening, lambda: self.table["phase"] != "committing")

    @property
    def version(self):
        return int(self.table.get("version", 0))

    @property
    def asked(self):
        return self.table["hand"], self.table["step"], self.table["act"]

    async def move(self):
        """Do what the table asks, at random. Returns the message, once it is acknowledged."""
        asked, message = self.asked, self._choice()
        await self.insist(message, lambda: self.asked != asked)
        return message

    def _choice(self):
        hand, step, act = self.asked
        cards = _USABLE.findall(self.html)
        message = {"type": act, "hand": int(hand), "step": int(step)}
        if act == "discard":
            how_many = int(re.search(r'data-cards="(.)"', self.html)[1])
            return message | {"cards": self._chance.sample(cards, how_many)}
        if act == "claim":
            return message | {"total": self._chance.randrange(13)}
        return message | {"card": self._chance.choice(cards)} if act == "play" else message
