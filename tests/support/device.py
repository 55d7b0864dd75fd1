"""A game on a device, played here through the functions that its worker calls."""

import json
import random
from functools import cache

from games.engine.draws import sha256
from games.gamelog.acts import rebuild
from games.gamelog.entries import stored_entry
from offline.device.log import Beginning
from offline.device.worker import ROOT, Table, templates_in
from offline.parcels import addresses
from tests.support.hands import random_entry
from tests.support.sockets import message_for

SENT = ("format", "id", "rules", "level", "muggins", "master", "log", "counts", "started", "moved")


@cache
def templates():
    return templates_in(ROOT, addresses())


class Device:
    def __init__(self, seed, rules="short", level="easy", muggins=False, **settings):
        self.chance = random.Random(seed)
        self.settings = {"name": "<North>", "pace": "normal"} | settings
        self.kept = {
            "format": "fifteen-two-offline/1", "id": sha256(f"id {seed}")[:20],
            "master": sha256(f"master {seed}"), "rules": rules, "level": level, "muggins": muggins,
            "log": [], "counts": [], "counting": 0, "started": 0, "moved": 0, "isOver": False,
        }  # fmt: skip
        self.reload()
        self.send(type="commit", round=0, hash=sha256("seed"))
        self.send(type="open", round=0, seed="seed")

    def reload(self):
        self.table = Table(json.dumps(self.kept), templates())

    def send(self, **message):
        """With no message, the computer moves. Returns any refusal."""
        given = map(json.dumps, (self.kept, self.settings, message or None))
        answer = json.loads(self.table.move(*given))
        self.kept |= answer.get("changes", {})
        return answer.get("refused")

    def press(self, act):
        decision = self.state.decision
        return self.send(type=act, hand=decision.hand, step=decision.step)

    @property
    def drawn(self):
        return json.loads(self.table.parts(json.dumps(self.kept), json.dumps(self.settings)))

    @property
    def state(self):
        kept = self.kept
        if not hasattr(self, "_state"):
            self._state = Beginning(
                kept["rules"], kept["level"], kept["muggins"], kept["master"]
            ).state
            self._opening = self._state.version
        new = kept["log"][self._state.version - self._opening :]
        self._state = rebuild(self._state, (stored_entry(*row) for row in new))
        return self._state

    def play_until(self, done=lambda state: False):
        while not (self.state.result or done(self.state)):
            if set(self.state.to_move) - {0}:
                self.send()
            else:
                entry = random_entry(self.state, self.chance)
                assert not self.send(**message_for(entry, self.state))
        return self

    @property
    def to_send(self):
        return {name: self.kept[name] for name in SENT}
