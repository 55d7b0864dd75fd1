"""Members' names, which are the same whatever their case and spacing."""

import unicodedata

LONGEST_NAME = 60
BYE = "BYE"  # what a results file calls the spare chair
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def tidied(typed: str) -> str:
    seen = "".join(
        each for each in typed if unicodedata.category(each) != "Cf" or each in "\u200c\u200d"
    )
    return " ".join(unicodedata.normalize("NFC", seen).split())


def key_of(name: str) -> str:
    """
    >>> key_of(" O’Neil  JR") == key_of("o'neil jr")
    True
    """
    return unicodedata.normalize("NFKC", tidied(name)).casefold().replace("’", "'")


def as_a_cell(name: str) -> str:
    """
    >>> as_a_cell("=1+1"), from_a_cell("'=1+1")
    ("'=1+1", '=1+1')
    """
    return f"'{name}" if _looks_like_a_formula(name) else name


def from_a_cell(cell: str) -> str:
    return tidied(cell[1:] if cell.startswith("'") and _looks_like_a_formula(cell[1:]) else cell)


def _looks_like_a_formula(text: str) -> bool:
    return key_of(text).startswith(_STARTS_A_FORMULA)
