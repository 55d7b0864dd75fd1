"""The rules of cribbage: immutable, standard library only, with no clock or random source."""

__all__ = [
    "cards",
    "deal",
    "draws",
    "errors",
    "events",
    "items",
    "moves",
    "notation",
    "pegging",
    "rules",
    "show",
    "showing",
    "state",
    "turns",
    "view",
]
