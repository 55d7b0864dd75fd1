"""What a page hands back when it reconnects, so that it needn't be sent a table that it has."""

import re
from typing import NamedTuple, Self

_WRITTEN = re.compile(r"([0-9]{1,18})\.([0-9]{1,9})\.([0-9]{1,9})")


class Ticket(NamedTuple):
    """The page's connection, and its game as last drawn. Only the cookie proves a seat."""

    connection_id: int
    version: int
    revision: int

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = _WRITTEN.fullmatch(text)
        return cls(*map(int, found.groups())) if found else None

    def __str__(self) -> str:
        return ".".join(map(str, self))
