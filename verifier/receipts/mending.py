"""Undoing what wrapping and retyping do to a receipt's values, where only one thing was meant."""

from typing import Any
from unicodedata import normalize

_ONE_WORD = {"format", "game", "rules", "hash", "seed", "cut_seed", "hand_seed", "by", "reason"}
_CARDS = {"deck", "dealt", "starter", "discard", "play"}
# Normalising a run of accents takes the square of its length, and no card is this long.
_LONGEST_CARD = 16
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS", "\ufe0f")


def mended(value: Any, field: str = "") -> Any:
    """
    >>> mended({"deck": ["10h", "j ♠"], "seed": "a1 b2", "players": ["Jo 10"]})
    {'deck': ['TH', 'JS'], 'seed': 'a1b2', 'players': ['Jo 10']}
    """
    if isinstance(value, dict):
        return {name: mended(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [mended(inner, field) for inner in value]
    if isinstance(value, str) and field in _CARDS and len(unbroken(value)) <= _LONGEST_CARD:
        return (
            normalize("NFKC", unbroken(value)).upper().replace("10", "T").translate(_SUIT_LETTERS)
        )
    return unbroken(value) if isinstance(value, str) and field in _ONE_WORD else value


def unbroken(text: str) -> str:
    return text.replace(" ", "")
