"""A person at a browser, who clicks with its mouse where the page has drawn a thing.

A driver has `go(url)`, `evaluate(expression)`, `click_at(x, y)` and `resize(width, height)`, and
raises RuntimeError for a script that could not be run.
"""

import json

from tests.system.browser.visitor import OUT_OF_VIEW
from tests.system.other_browsers.waiting import PATIENCE, eventually

PHONE, TABLET, TABLET_ON_ITS_SIDE = (360, 640), (820, 1180), (1024, 768)

# The middle of a thing, once it is enabled and nothing lies over it, as the double-tap shield may.
AIM = """(thing => {
    if (!thing || thing.disabled || document.readyState != "complete") return null;
    if (document.querySelector(".starting")) return null;
    const isMoving = each => each.playState == "running" && each.effect.target.contains(thing);
    if (document.getAnimations().some(isMoving)) return null;
    const {left, top, width, height} = thing.getBoundingClientRect();
    const point = [Math.round(left + width / 2), Math.round(top + height / 2)];
    if (thing.contains(document.elementFromPoint(...point))) return point;
    thing.scrollIntoView({block: "center"});
})"""

SEEN = """({
    table: {...table.dataset},
    cards: [...document.querySelectorAll("[data-card]")].map(card => card.dataset.card),
    pegs: [...document.querySelectorAll("[data-hole]")].map(peg => peg.dataset.hole),
    words: ["board", "felt", "prompt", "history", "fairness"].map(
        id => document.getElementById(id).textContent.replace(/\\s+/g, " ")),
})"""

DECISION = "(({hand, step, act}) => [hand, step, act].join())(table.dataset)"


class Player:
    def __init__(self, driver):
        self.driver = driver
        self.evaluate = driver.evaluate

    def until(self, expression, patience=PATIENCE):
        return eventually(lambda: self.evaluate(expression), expression, patience)

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).innerText")

    def resize(self, size):
        self.driver.resize(*size)
        self.until(f"[innerWidth, innerHeight].join() == {json.dumps(list(size))}.join()")

    def click(self, selector):
        self._click(f"document.querySelector({selector!r})")

    def press(self, words):
        """A button, a link or a label."""
        things = "[...document.querySelectorAll('button, a, label')]"
        self._click(f"{things}.find(it => it.offsetWidth && it.textContent.trim() == {words!r})")

    def _click(self, thing):
        self.driver.click_at(*eventually(lambda: self.evaluate(f"{AIM}({thing})"), thing))

    def go_back(self):
        self.evaluate("void setTimeout(() => history.back())")

    def await_reload(self):
        self.until("performance.getEntriesByType('navigation')[0].type == 'reload'")

    def open_settings(self):
        self.driver.go(self.evaluate("location.origin") + "/me/settings")

    def choose(self, setting):
        """And go back to the lobby."""
        self.open_settings()
        self.press(setting)
        self.until("preferences.querySelector('.saved').textContent")
        self.driver.go(self.evaluate("location.origin") + "/")

    def play_computer(self, set_up=None):
        self.choose("Instant")
        if set_up:
            self.driver.go(set_up)
            # At this width, WebKit moves that page's button as the mouse comes over it.
            self.evaluate("void document.querySelector('.ways-in button').click()")
        else:
            self.press("Play the computer")
        self.await_phase("discard")

    @property
    def table(self):
        return self.evaluate("{...table.dataset}")

    def sees(self):
        return self.evaluate(SEEN)

    def await_phase(self, phase):
        self.until(f"table.dataset.phase == {phase!r}")

    def await_turn(self):
        self.until("table.dataset.act || table.dataset.phase == 'over'")

    def move(self):
        """Do what the table is asking for, and wait until the server has taken it."""
        act, before = self.table["act"], self.evaluate(DECISION)
        if act == "discard":
            for _ in range(2):
                self.click("#hand button[aria-pressed=false]")
        self.click("#hand button:enabled" if act == "play" else f"#table [data-send={act}]")
        self.until(f"{DECISION} != {before!r}")

    def play_until(self, done):
        """Play against the computer until it is our turn and `done()`, or the game is over."""
        while True:
            self.await_turn()
            if self.table["phase"] == "over" or done():
                return
            self.move()

    def play_to(self, phase):
        self.play_until(lambda: self.table["phase"] == phase)

    def check_the_deals(self):
        self.press("Check the deals")
        return self.until("verdict.dataset.verdict"), self.text("#verdict")

    def await_stillness(self):
        """Until a frame is drawn and nothing moves. Cards are sized a frame after the felt."""
        self.evaluate("void (drawn = 0, requestAnimationFrame(() => setTimeout(() => drawn = 1)))")
        self.until("drawn && !document.getAnimations().some(it => it.playState == 'running')")

    def assert_it_fits(self):
        self.await_stillness()
        assert self.evaluate("document.documentElement.scrollWidth <= innerWidth")
        if self.evaluate("window.table?.dataset.phase") in ("discard", "play"):
            # Firefox puts the foot of the prompt 0.00003 px below the window's.
            out_of_view = f"(innerHeight => ({OUT_OF_VIEW})())(innerHeight + 0.01)"
            assert self.evaluate(out_of_view) == []

    @property
    def script_errors(self):
        return self.evaluate("window.probe ? sessionStorage.errors ?? '' : 'there is no probe'")
