"""A file's bytes as text, for results files and receipts alike."""

import codecs
from typing import NamedTuple

from charset_normalizer import from_bytes

# A few names are too little to guess from. Left to weigh them, the library turns Søren into Sřren,
# and can take good UTF-8 for Windows-1252. With no sample to weigh, it takes the first of these
# that fits every byte, and the user can name any other.
_USUAL = ["utf_8", "utf_16", "utf_32", "cp1252", "mac_roman"]


class Undecodable(ValueError):
    """It says why, in a sentence."""


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """
    >>> decode(b"Dvo\\xf8\\xe1k", "Windows-1250")
    Decoded(text='Dvořák', encoding='cp1250')
    """
    try:
        allowed = [codecs.lookup(encoding).name.removesuffix("-sig")] if encoding else _USUAL
    except (LookupError, ValueError):
        raise Undecodable(f"{encoding!r:.30} is no encoding. Try one such as cp1250.") from None
    found = from_bytes(
        data, cp_isolation=allowed, steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    if found is None:
        raise Undecodable(f"This file is not {encoding or 'plain'} text. Try another encoding.")
    return Decoded(str(found), found.encoding)
