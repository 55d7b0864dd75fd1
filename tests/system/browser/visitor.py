"""A person at a browser, who uses only what the page offers."""

import json
import re
import zlib
from contextlib import contextmanager
from urllib.parse import urljoin

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
TABLET = {"width": 820, "height": 1180}
DESKTOP = {"width": 1280, "height": 800}
LAN_NAME = "home-server.test"
PATIENCE_MS = 20_000

# What must be on the screen at once in the discard and the play, and is not.
OUT_OF_VIEW = """() => {
    const strip = document.getElementById("prompt-bar").getBoundingClientRect();
    const things = "#board, #count, .other, #felt button, #felt .call, #bar button, #banner button";
    return [...document.querySelectorAll(things)].filter(thing => {
        const box = thing.getBoundingClientRect();
        const small = thing.matches("#felt button") && Math.min(box.width, box.height) < 44;
        const floor = box.left < strip.right ? strip.top : innerHeight;
        return small || box.top < 0 || box.left < 0 || box.right > innerWidth || box.bottom > floor;
    }).map(thing => thing.outerHTML).concat(strip.bottom > innerHeight ? ["the prompt"] : []);
}"""


# In place of the browser's own randomness. A tab goes on from where its last page left off.
SEEDED_BYTES = """state => {
    const remember = () => { try { return sessionStorage } catch { return {} } };
    state = +remember().drawn || state;
    crypto.getRandomValues = bytes => {
        bytes.forEach((_, n) => bytes[n] = (state = state * 48271 % 2147483647) >> 8);
        remember().drawn = state;
        return bytes;
    };
}"""


# Presses whatever the table asks for as soon as it can, with no trip to the test and back.
PLAY_ON = """() => setInterval(() => {
    const {act} = table.dataset, press = selector => table.querySelector(selector)?.click();
    if (act == "play") press("#hand button:enabled");
    else if (act == "claim") {
        for (const total of table.querySelectorAll("[data-sends] input")) total.value ||= 0;
        press("[data-sends] button:enabled");
    } else if (act == "discard" && table.querySelector("#send-to-crib:disabled"))
        press("#hand button:enabled[aria-pressed=false]");
    else if (act && act != "rematch") press(`[data-send=${act}]:enabled`);
}, 15)"""


# What the settings page would send, without the time that it takes to go there and back.
SET_PACE = """async pace => {
    const html = await (await fetch("/me/settings")).text();
    const form = new DOMParser().parseFromString(html, "text/html").getElementById("preferences");
    const body = new URLSearchParams(new FormData(form));
    body.set("pace", pace);
    return (await fetch("/settings/table", {method: "POST", body})).ok;
}"""


class Visitor:
    def __init__(self, context, seed=""):
        if seed:
            context.add_init_script(f"({SEEDED_BYTES})({zlib.crc32(seed.encode()) // 4 + 1})")
        self.context = context
        self.problems = []
        self._last_pressed = None
        self.received = []
        context.set_default_timeout(PATIENCE_MS)
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", self._note_console)
        page.on("request", self._note_request)
        page.on("websocket", lambda socket: socket.on("framereceived", self._note_frame))
        return page

    def _note_console(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    def _note_request(self, request):
        if not re.match(rf"http://(127\.0\.0\.1|{LAN_NAME}):", request.url):
            self.problems.append(f"a third-party request to {request.url}")

    def _note_frame(self, frame):
        self.received.append(frame)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name, scroll="auto"):
        if name == self._last_pressed:
            self.await_guard()
        self._last_pressed = name
        self.button(name).click(scroll=scroll)

    def double_tap(self, name, apart_ms=250):
        """Twice on one spot, whatever has come to be there."""
        expect(self.button(name)).to_be_enabled()
        self.await_guard()
        self.button(name).scroll_into_view_if_needed()
        box = self.button(name).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.click(*spot)
        self.page.wait_for_timeout(apart_ms)
        self.page.mouse.click(*spot)

    def slow_down(self, latency_ms):
        line = self.context.new_cdp_session(self.page)
        line.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        line.send("Network.emulateNetworkConditions", unlimited | {"latency": latency_ms})

    def saving(self):
        return self.page.expect_response(re.compile("/settings/"))

    @contextmanager
    def at_the_settings(self):
        """From the lobby, that is a page of its own. Any other page has them itself."""
        if not self.page.locator(".lobby").count():
            yield
            return
        lobby = self.page.url
        self.page.goto(urljoin(lobby, "/me/settings"))
        with self.saving():
            yield
        self.page.goto(lobby)

    def choose(self, setting):
        with self.at_the_settings(), self.saving():
            self.page.get_by_label(setting, exact=True).check()

    def set_pace(self, pace="Instant"):
        """For the tables that it opens from now on."""
        assert self.page.evaluate(SET_PACE, pace.lower())

    def fill_setting(self, label, text):
        with self.at_the_settings():
            self.page.get_by_label(label).fill(text)

    def rename(self, name):
        with self.at_the_settings(), self.saving():
            self.fill_setting("Your name", name)

    def play_computer(self, level="Medium", pace="Instant"):
        if pace != "Normal":
            self.set_pace(pace)
        self.page.get_by_label(level, exact=True).check()
        self.press("Play the computer")
        self.await_phase("discard")

    def set_up(self, query, way="Play the computer"):
        self.set_pace()
        self.page.goto(f"/new?{query}")
        self.press(way)
        self.await_phase("discard" if way == "Play the computer" else "waiting")

    def open_room(self):
        self.press("Private room")
        return self.page.locator("#room-code").inner_text()

    def join(self, code):
        self.page.get_by_label("Room code").fill(code)
        self.press("Join")

    def resign(self):
        self.press("Resign")
        self.press("Yes, resign")
        self.await_phase("over")

    @property
    def table(self):
        return self.page.locator("#table")

    @property
    def phase(self):
        return self.table.get_attribute("data-phase")

    @property
    def version(self):
        return int(self.table.get_attribute("data-version"))

    @property
    def act(self):
        return self.table.get_attribute("data-act")

    @property
    def usable(self):
        return self.page.locator("#hand button:enabled")

    @property
    def scores(self):
        """By side."""
        sides = range(self.page.locator(".side").count())
        return [int(self.page.locator(f"#side-{side} .score").inner_text()) for side in sides]

    def cards(self, within):
        cards = self.page.locator(f"{within} [data-card]")
        return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def sees(self):
        """All that a reload must bring back."""
        expect(self.page.locator("#luck:empty")).to_have_count(0)
        return self.page.evaluate(
            """() => ({
                table: {...table.dataset},
                cards: [...document.querySelectorAll("[data-card]")].map(c => c.dataset.card),
                pegs: [...document.querySelectorAll("[data-hole]")].map(p => p.dataset.hole),
                words: ["board", "felt", "prompt", "history", "fairness"].map(
                    id => document.getElementById(id).textContent.replace(/\\s+/g, " ")),
            })"""
        )

    def assert_it_fits(self):
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width == self.page.viewport_size["width"]
        if self.phase in ("discard", "play"):
            out_of_view = self.page.evaluate(OUT_OF_VIEW)
            assert not out_of_view, out_of_view

    def notes(self):
        """What the browser has kept of this game, by name."""
        prefix = f"fifteen-two:{self.table.get_attribute('data-game')}:"
        stored = self.page.evaluate("({...localStorage})")
        return {
            key.removeprefix(prefix): json.loads(value)
            for key, value in stored.items()
            if key.startswith(prefix)
        }

    def verdict_of(self, button):
        self.press(button)
        verdict = self.page.locator("#verdict[data-verdict]")
        return verdict.get_attribute("data-verdict"), verdict.inner_text()

    def receipt(self):
        return self.page.evaluate("fetch(location + '/receipt.json').then(got => got.json())")

    def await_phase(self, phase):
        expect(self.table).to_have_attribute("data-phase", phase)

    def await_version(self, version):
        self._await(f"+table.dataset.version >= {version}")

    def await_turn(self):
        self._await("table.dataset.act || table.dataset.phase == 'over'")

    def await_company(self):
        expect(self.page.locator(".presence")).to_have_text("Here")

    def await_line(self):
        """Wait until the page's socket has brought it the table."""
        while not self.received:
            self.page.wait_for_timeout(10)

    def reload(self):
        self.page.goto("about:blank")
        self.received.clear()
        self.page.go_back()
        self.await_line()

    def _await(self, condition):
        """Sooner than `expect`, which waits up to a second between its looks."""
        self.page.wait_for_function(f"() => {condition}", polling=10)

    def await_guard(self):
        """Until a press would no longer be the second half of a double tap."""
        self._await("!document.querySelector('.shield')")

    def move(self):
        """Do what the table is asking for, and wait until the server has taken it."""
        act = self.act
        before = self.table.evaluate("({dataset: d}) => [d.hand, d.step, d.act].join()")
        # Playwright scrolls the page whenever it has to try a click again, as no player would.
        scroll = "auto" if self.page.evaluate(OUT_OF_VIEW) else "none"
        if act == "discard":
            for n in range(int(self.page.locator("#send-to-crib").get_attribute("data-cards"))):
                self.usable.nth(n).click(scroll=scroll)
            self.press("Send to crib", scroll)
        elif act == "play":
            self.usable.last.click(scroll=scroll)
        else:
            if act == "claim":
                self.page.get_by_label("Your total").evaluate("total => total.value ||= 0")
            labels = {"go": "Go", "ready": "Next hand", "claim": "Claim", "accept": "Accept"}
            self.press(labels[act], scroll if act == "go" else "auto")
        self._await(f"(d => [d.hand, d.step, d.act].join())(table.dataset) != '{before}'")

    def play_until(self, done):
        """Play against the computer until it is our turn and `done()`, or the game is over."""
        while True:
            self.await_turn()
            if self.phase == "over" or done():
                return
            self.move()


def finish_the_game(*players):
    """Only the first player's page is drawn meanwhile, as drawing is most of the work."""
    for player in players[1:]:
        player.page.evaluate("document.body.style.display = 'none'")
    timers = [player.page.evaluate(PLAY_ON) for player in players]
    for player, timer in zip(players, timers, strict=True):
        expect(player.table).to_have_attribute("data-phase", "over", timeout=15 * PATIENCE_MS)
        player.page.evaluate("timer => clearInterval(timer)", timer)
        player.page.evaluate("document.body.style.display = ''")


def sit_down(host, guest):
    guest.join(host.open_room())
    host.await_phase("discard")
    guest.await_phase("discard")


def take_a_turn(*players):
    """One move by whichever of them is asked for one, once all have seen the last."""
    mover = next(player for player in players if player.act)
    mover.move()
    for player in players:
        player.await_version(mover.version)
