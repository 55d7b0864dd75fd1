"""The three moves."""

from dataclasses import dataclass

from games.engine.cards import Card, Cards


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


Move = Discard | Play | Go
