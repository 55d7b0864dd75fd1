"""A whole game as a pure function of its log: seats, seeds, hands and the result."""

__all__ = ["acts", "entries", "receipt", "state", "view"]
