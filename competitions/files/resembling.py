"""Which names a new one may be another spelling of."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from competitions.names import key_of

_COMPARED = 30  # letters of a name, as comparing two takes the square of their length


def resembled(name: str, others: Iterable[str]) -> list[str]:
    """By a slip of spelling, by the order of its words, or by being cut short.

    >>> resembled("Ann L.", ["Lee, Ann", "Ann Lee", "Ben"])
    ['Ann Lee']
    """
    by_outline = {_outline(each): each for each in others}
    mine = _outline(name)
    spelled = {" ".join(words): words for words in by_outline}
    close = [spelled[each] for each in get_close_matches(" ".join(mine), spelled, cutoff=0.75)]
    shortened = [
        theirs
        for theirs in by_outline
        if sorted(mine) == sorted(theirs)
        or all(a.startswith(b) or b.startswith(a) for a, b in zip(mine, theirs, strict=False))
    ]
    return [by_outline[each] for each in dict.fromkeys(close + shortened)][:3]


@lru_cache(maxsize=1024)
def _outline(name: str) -> tuple[str, ...]:
    """Its words, with no accents or stops."""
    letters = "".join(each for each in key_of(name) if not unicodedata.combining(each))
    return tuple(re.findall(r"\w+", letters[:_COMPARED])) or (letters[:_COMPARED],)
