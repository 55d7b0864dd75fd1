"""Cards as people type them. What can't be read for sure raises `NotationError`, with the cause."""

from games.engine.notation.hands import read_cards, read_deal, read_few, read_starter
from games.engine.notation.plays import read_play, read_whole_play
from games.engine.notation.scanning import LONGEST_TEXT
from games.engine.notation.typed import TypedCards

__all__ = [
    "LONGEST_TEXT",
    "TypedCards",
    "read_cards",
    "read_deal",
    "read_few",
    "read_play",
    "read_starter",
    "read_whole_play",
]
