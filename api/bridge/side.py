"""The bot itself: one of our levels, or a program that all its games share."""

import json
import logging
from contextlib import ExitStack
from threading import Lock
from typing import Self

from games.bots.arena import EXEC, OURS
from games.bots.levels import LEVELS
from games.bots.observation import Observation, observe
from games.bots.outside import OutsideBot
from games.bots.protocol import ProtocolError, read_observation
from games.bots.seat import Bot
from games.engine.cards import Cards, codes
from games.engine.deal import shuffle
from games.engine.rules import RULES, Rules
from games.engine.state import first_hand
from games.engine.view import seat_view

logger = logging.getLogger(__name__)


class Side:
    """Whatever goes wrong is a `ProtocolError`, and a program is then started afresh."""

    def __init__(self, name: str) -> None:
        self._level = OURS.get(name.lower())
        if not (self._level or name.startswith(EXEC)):
            raise ProtocolError(f"it is not a level ({', '.join(LEVELS)}) or exec:COMMAND")
        self._command = name.removeprefix(EXEC)
        self._bot: Bot | None = None
        self._running, self._lock = ExitStack(), Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def forms(self) -> list[str]:
        """Those in which it makes a legal discard. If there are none, it raises the first fault."""
        faults = {name: self._fault_in(rules) for name, rules in RULES.items()}
        if all(faults.values()):
            raise ProtocolError(next(iter(faults.values())))
        for name, fault in faults.items():
            if fault:
                logger.info("It won't be offered %s: %s.", name, fault)
        return [name for name, fault in faults.items() if not fault]

    def must_play(self, rules: Rules) -> None:
        """Or it would take challenges, only to resign them."""
        if fault := self._fault_in(rules):
            raise ProtocolError(f"in {rules.name}, {fault}")

    def choose(self, observation: object) -> list[str]:
        return codes(self._choose(read_observation(json.dumps(observation))))

    def _choose(self, seen: Observation) -> Cards:
        with self._lock:
            try:
                self._bot = self._level or self._bot or self._start()
                return self._bot.choose(seen)
            except ProtocolError:
                self._running.close()
                self._bot = None
                raise

    def _start(self) -> Bot:
        return self._running.enter_context(OutsideBot(self._command))

    def _fault_in(self, rules: Rules) -> str:
        dealt = first_hand(rules, shuffle("0" * 64, "trial", 1), dealer=0)
        seen = observe(seat_view(dealt, 0), random="trial")
        try:
            thrown = set(self._choose(seen))
        except ProtocolError as error:
            return str(error)
        is_legal = len(thrown & set(seen.hand)) == rules.discards
        return "" if is_legal else "it threw cards that it didn't hold"
