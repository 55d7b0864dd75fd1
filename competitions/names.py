"""Members' names. Forms and files both take them through `member_name`."""

from accounts_anon.spelling import AT_THE_TABLE, what_is_wrong
from accounts_anon.spelling import alphabetical as alphabetical
from accounts_anon.spelling import key_of as key_of
from accounts_anon.spelling import tidied as tidied

LONGEST_NAME = 60
BYE = "BYE"  # what a results file calls the spare chair
SPARE_CHAIR = "Spare chair"
COMPUTER = "Computer"
FORMER_MEMBER = "Former member"  # with a number, for someone who has deleted their player


class BadName(ValueError):
    """It says why, in a sentence."""


def member_name(typed: str) -> str:
    """The name as it is stored. Raises `BadName`.

    >>> member_name(" Ann  Lee")
    'Ann Lee'
    """
    name = tidied(typed)
    if len(name) > LONGEST_NAME:
        raise BadName(f"A name holds {LONGEST_NAME} characters.")
    if why := what_is_wrong(name):
        raise BadName(why)
    if is_the_spare_chair(name):
        raise BadName(f"{name} means the spare chair. Please choose another name.")
    if key_of(name) in AT_THE_TABLE:
        raise BadName(f"{name} would confuse the table. Please choose another name.")
    return name


def typed_name(typed: str) -> str:
    """For a form. A file may name a former member, since the club's downloads do."""
    name = member_name(typed)
    if key_of(name).rstrip("0123456789 ") == key_of(FORMER_MEMBER):
        raise BadName(f"{name} means someone who has gone. Please choose another name.")
    return name


def initials(name: str) -> str:
    """
    >>> initials("Mary-Jo de Vries"), initials("(Bud)")
    ('M. J. D. V.', 'B.')
    """
    words = (next(filter(str.isalnum, word), "") for word in name.replace("-", " ").split())
    return " ".join(f"{letter.upper()}." for letter in words if letter) or "A member"


def is_the_spare_chair(name: str) -> bool:
    return key_of(name) in (key_of(BYE), key_of(SPARE_CHAIR))


def is_the_computer(name: str) -> bool:
    return key_of(name) == key_of(COMPUTER)
