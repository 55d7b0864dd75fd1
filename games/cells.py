"""A name in a spreadsheet, which must never be taken for a formula."""

import unicodedata

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def as_a_cell(name: str) -> str:
    """
    >>> as_a_cell("=1+1")
    "'=1+1"
    """
    return f"'{name}" if looks_like_a_formula(name) else name


def looks_like_a_formula(text: str) -> bool:
    seen = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return unicodedata.normalize("NFKC", seen).lstrip().startswith(_STARTS_A_FORMULA)
