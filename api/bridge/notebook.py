"""The bot's half of a fair deal, as a browser does it: commit, pin, open, and check at the end.

It is kept in a file until its game is checked, so that it outlasts a restart.
"""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from games.engine.draws import sha256
from verifier.receipts.verify import verify

Json = dict[str, Any]


class Notes(BaseModel):
    seeds: dict[str, str] = {}  # by hash
    pins: dict[str, list[str]] = {}  # every hash of a commitment, by its first hand
    dealt: dict[int, list[str]] = {}  # by hand


class Notebook:
    def __init__(self, path: Path, notes: Notes) -> None:
        self._path, self._notes = path, notes

    @classmethod
    def at(cls, path: Path) -> Self:
        with suppress(FileNotFoundError, ValidationError):
            return cls(path, Notes.model_validate_json(path.read_bytes()))
        return cls(path, Notes())

    def answer(self, turn: Json, seat: int) -> Json | None:
        """To `commit` or `open`. In mid-game, no answer leaves the present seeds standing."""
        *standing, asked = turn["commitments"]
        pinned = self._notes.pins.get(_name(asked))
        if turn["decision"] == "commit":
            # Only the return of someone who was left out is a reason for new seeds.
            is_a_reroll = standing and len(standing[-1]["seats"]) >= len(standing[0]["seats"])
            if pinned or is_a_reroll:
                return None if standing else {"abort": "altered"}
            return {"hash": self._fresh_hash()}
        [mine] = [pledge["hash"] for pledge in asked["seats"] if pledge["seat"] == seat]
        if pinned not in (None, _hashes(asked)):
            return None if standing else {"abort": "altered"}
        if seed := self._notes.seeds.get(mine):
            self._notes.pins[_name(asked)] = _hashes(asked)
            self._save()
            return {"seed": seed}
        if not any(pledge["seed"] for pledge in asked["seats"]):
            return {"hash": self._fresh_hash()}
        return None if standing else {"abort": "afresh"}

    def note_the_deal(self, hand: int, cards: list[str]) -> None:
        self._notes.dealt.setdefault(hand, sorted(cards))
        self._save()

    def faults_in(self, receipt: Json, seat: int) -> list[str]:
        """By the verifier, and against what was pinned and dealt here."""
        if failures := verify(receipt).failures:
            return list(map(str, failures))
        told = {_name(each): _hashes(each) for each in receipt["commitments"]}
        hands = {hand["n"]: sorted(hand["dealt"][seat]) for hand in receipt["hands"]}
        pins = self._notes.pins
        faults = [
            f"the commitment from hand {name} is not the one that was pinned"
            for name, hashes in told.items()
            if pins.get(name, hashes) != hashes
        ]
        return faults + [
            f"hand {number} is not the one that the bot was dealt"
            for number, cards in self._notes.dealt.items()
            if hands.get(number) != cards
        ]

    @property
    def has_pins(self) -> bool:
        return bool(self._notes.pins)

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    def _fresh_hash(self) -> str:
        seed = secrets.token_hex(16)
        self._notes.seeds[sha256(seed)] = seed
        self._save()
        return sha256(seed)

    def _save(self) -> None:
        draft = self._path.with_suffix(".new")
        draft.write_text(self._notes.model_dump_json())
        draft.replace(self._path)


def _name(commitment: Json) -> str:
    return str(commitment["from_hand"])


def _hashes(commitment: Json) -> list[str]:
    return [commitment["house"]["hash"], *(pledge["hash"] for pledge in commitment["seats"])]
