"""Chance that anyone can repeat: numbers drawn from SHA-256 of a text and a counter."""

import hashlib
from itertools import count

__all__ = ["sha256"]


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Draws:
    """Unbiased small numbers from the bytes of H(source:0), H(source:1) and so on."""

    def __init__(self, source: str) -> None:
        blocks = (bytes.fromhex(sha256(f"{source}:{counter}")) for counter in count())
        self._bytes = (byte for block in blocks for byte in block)

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1, where `bound` is 256 at most."""
        # The bytes past the last whole multiple of the bound would favour the low numbers.
        limit = 256 - 256 % bound
        while (byte := next(self._bytes)) >= limit:
            pass
        return byte % bound
