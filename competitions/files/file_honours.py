"""Honours as the words in a cell, and back."""

import re
from collections import Counter
from collections.abc import Iterable

from competitions.files.headings import GUEST, HONOURS, PARTNER_IS_A_GUEST, PARTNERS_HONOURS
from competitions.files.results import Person
from competitions.files.spreadsheet import Row

_TROPHIES = {"playoff champion": "champion", "won the consolation": "consolation"}
_HAND = re.compile(r"a hand of (24|28|29)(?: \((\d\d?)\))?")


def as_words(kinds: Iterable[str]) -> str:
    """
    >>> as_words(["Grand slam", "A hand of 24", "A hand of 24"])
    'Grand slam, A hand of 24 (2)'
    """
    return ", ".join(kind + f" ({times})" * (times > 1) for kind, times in Counter(kinds).items())


def people_in(row: Row) -> list[Person]:
    """The player, and their partner. A grand slam is found again from the figures."""
    people = []
    for honours, guest in ((HONOURS, GUEST), (PARTNERS_HONOURS, PARTNER_IS_A_GUEST)):
        words = row.cells.get(honours, "")[:200].casefold()
        trophy = next((each for label, each in _TROPHIES.items() if label in words), "")
        hands = [int(each) for each, times in _HAND.findall(words) for _ in range(int(times or 1))]
        people.append(Person(row.cells.get(guest, "").casefold() == "yes", trophy, tuple(hands)))
    return people
