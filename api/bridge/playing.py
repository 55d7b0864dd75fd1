"""One of the bot's games, from wherever it stands."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from api.bridge.notebook import Json, Notebook
from api.bridge.side import Side
from api.bridge.site import Refused, Site
from games.bots.protocol import ProtocolError
from verifier.receipts.report import printable

KEEP_THE_SEAT_EVERY_SECONDS = 10.0

logger = logging.getLogger(__name__)


class Sitting:
    def __init__(self, site: Site, side: Side, game_id: str, notebook: Notebook) -> None:
        self._site, self._side, self._notebook = site, side, notebook
        self._path, self._address = f"/games/{game_id}", f"{site.address}/g/{game_id}"
        self._asked_at, self._is_thinking = time.monotonic(), False
        self.is_over = False

    def play(self, is_wanted: Callable[[], bool]) -> None:
        """To the end, or until nobody is there to play."""
        try:
            game = self._ask("GET")
            if not game["result"] and is_wanted():
                logger.info("%s: playing %s.", self._address, _names(game))
            while not game["result"] and (game["turn"] or is_wanted()):
                game = self._go_on(game)
            if game["result"]:
                self._check(game)
        except Refused as refusal:
            logger.info("%s: %s", self._address, refusal)
            if refusal.status == 404:
                self._notebook.discard()
        finally:
            self.is_over = True

    def keep_the_seat(self) -> None:
        """From another thread, or the site would take a bot that thinks for one that has gone."""
        if self._is_thinking and time.monotonic() - self._asked_at >= KEEP_THE_SEAT_EVERY_SECONDS:
            with suppress(Refused):
                self._ask("GET")

    def _ask(self, method: str, rest: str = "", body: Json | None = None) -> Json:
        self._asked_at = time.monotonic()
        return dict(self._site.ask(method, self._path + rest, body))

    def _go_on(self, game: Json) -> Json:
        try:
            if answer := game["turn"] and self._answer(game["turn"], game["seat"]):
                return self._send({"turn": game["turn"]["id"], **answer}, game)
        except ProtocolError as fault:
            logger.info("%s: resigning, as the bot went wrong: %s", self._address, fault)
            with suppress(Refused):
                return self._ask("POST", "/resignation")
        return self._wait(game)

    def _answer(self, turn: Json, seat: int) -> Json | None:
        if turn["decision"] in ("commit", "open"):
            return self._notebook.answer(turn, seat)
        if turn["decision"] == "discard":
            hand = int(turn["id"].partition(".")[0])
            self._notebook.note_the_deal(hand, turn["observation"]["hand"])
        self._is_thinking = True
        try:
            return {"cards": self._side.choose(turn["observation"])}
        finally:
            self._is_thinking = False

    def _send(self, answer: Json, game: Json) -> Json:
        try:
            return self._ask("POST", "/moves?wait=true", answer)
        except Refused as refusal:
            if refusal.status == 422:
                raise ProtocolError(f"it chose {answer.get('cards')}. {refusal}") from None
            if refusal.status != 409:
                raise
        return self._wait(game)  # The turn had passed.

    def _wait(self, game: Json) -> Json:
        return self._ask("GET", f"?after={game['version']}")

    def _check(self, game: Json) -> None:
        receipt = self._ask("GET", "/receipt")
        if faults := self._notebook.faults_in(receipt, game["seat"]):
            verdict = f"THE DEALS FAIL THEIR CHECK: {'; '.join(faults)}."
        elif not receipt["hands"]:
            verdict = "Nothing was dealt."
        elif self._notebook.has_pins:
            verdict = "The deals are verified."
        else:
            verdict = "The receipt is verified, but this machine has no note of the commitments."
        logger.info("%s: %s. %s", self._address, _outcome(game), verdict)
        if not faults:  # Otherwise it is the evidence.
            self._notebook.discard()


def _names(game: Json) -> str:
    others = (name for seat, name in enumerate(game["players"]) if seat != game["seat"])
    return printable(", ".join(others), longest=100)


def _outcome(game: Json) -> str:
    winner, scores = game["result"]["winner"], game["scores"]
    side = game["seat"] % len(scores)
    how = "no result" if winner is None else "won" if winner == side else "lost"
    reason = printable(game["result"]["reason"], longest=20)
    why = "" if reason.isdecimal() else f" ({reason})"  # A number is the hole that was reached.
    return f"{how}, {' to '.join(map(str, scores[side:] + scores[:side]))}{why}"
