"""What a page hands back when it reconnects, so that it needn't be sent a table that it has."""

import re
from typing import NamedTuple, Self

from django.core.signing import BadSignature, Signer

_WRITTEN = re.compile(r"([0-9]{1,18})\.([0-9]{1,9})\.([0-9]{1,9})")


class Ticket(NamedTuple):
    """The page's connection, and its game as last drawn.

    Only the cookie proves a seat. A watcher needs no cookie, so theirs is signed.
    """

    connection_id: int
    version: int
    revision: int

    @classmethod
    def read(cls, text: str) -> Self | None:
        found = _WRITTEN.fullmatch(text)
        return cls(*map(int, found.groups())) if found else None

    @classmethod
    def read_signed(cls, text: str) -> Self | None:
        try:
            return cls.read(_signer().unsign(text))
        except BadSignature:
            return None

    def signed(self) -> str:
        return _signer().sign(str(self))

    def __str__(self) -> str:
        return ".".join(map(str, self))


def _signer() -> Signer:
    return Signer(salt="a watcher's ticket")
