"""Members' names, which are the same whatever their case and spacing."""

import unicodedata

from games.cells import looks_like_a_formula

LONGEST_NAME = 60
BYE = "BYE"  # what a results file calls the spare chair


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


def from_a_cell(cell: str) -> str:
    """
    >>> from_a_cell("'=1+1")
    '=1+1'
    """
    return tidied(cell[1:] if cell.startswith("'") and looks_like_a_formula(cell[1:]) else cell)
