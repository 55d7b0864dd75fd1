"""The three moves of every game, and the three that muggins adds to the show."""

from dataclasses import dataclass

from games.engine.cards import Card, Cards

__all__ = ["Accept", "Claim", "Discard", "Go", "Move", "Muggins", "Play"]


@dataclass(frozen=True, slots=True)
class Discard:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Go:
    seat: int


@dataclass(frozen=True, slots=True)
class Claim:
    seat: int
    total: int


@dataclass(frozen=True, slots=True)
class Accept:
    seat: int


@dataclass(frozen=True, slots=True)
class Muggins:
    seat: int
    total: int  # for the whole hand, and so more than the claim


Move = Discard | Play | Go | Claim | Accept | Muggins
