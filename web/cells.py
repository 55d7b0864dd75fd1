"""A name in a spreadsheet, which must never be taken for a formula.

In much of Europe a spreadsheet splits a line at semicolons, and pays no heed to the quotes round a
cell. So each part of a name that could begin a cell is guarded, and not only the first.
"""

import re
import unicodedata

_STARTS_A_FORMULA = ("=", "+", "-", "@")
_PART = re.compile(r"[^;\t\r\n]+")
# A spreadsheet may drop quotes. Looking past an apostrophe too lets a name's own be told from ours.
_QUOTES = "'\""


def as_a_cell(name: str) -> str:
    """
    >>> as_a_cell("=1+1"), as_a_cell("Al;=6*7;x")
    ("'=1+1", "Al;'=6*7;x")
    """
    return _PART.sub(lambda part: "'" * looks_like_a_formula(part[0]) + part[0], name)


def name_in(cell: str) -> str:
    """The name that `as_a_cell` was given.

    >>> name_in("Al;'=6*7;x"), name_in("'t Hart")
    ('Al;=6*7;x', "'t Hart")
    """
    return _PART.sub(lambda part: part[0].removeprefix("'" * looks_like_a_formula(part[0])), cell)


def looks_like_a_formula(text: str) -> bool:
    # One character at a time, since normalising a long run of accents takes quadratic time.
    for character in text:
        plain = unicodedata.normalize("NFKC", character)
        if not (plain.isspace() or plain in _QUOTES or unicodedata.category(character) == "Cf"):
            return plain.startswith(_STARTS_A_FORMULA)
    return False
