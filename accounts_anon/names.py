"""Players' names: the friendly one that they are given, and what they may change it to."""

import unicodedata

from django.core.exceptions import ValidationError

LONGEST_NAME = 24
DELETED_NAME = "Former player"

_MANNERS = (
    "Amber", "Bold", "Bonny", "Brave", "Breezy", "Bright", "Brisk", "Calm", "Canny", "Cheery",
    "Clever", "Cosy", "Dapper", "Eager", "Fair", "Gentle", "Golden", "Handy", "Hardy", "Hearty",
    "Jolly", "Keen", "Kind", "Lucky", "Mellow", "Merry", "Nimble", "Plucky", "Quiet", "Steady",
    "Sunny", "Witty",
)  # fmt: skip
_CREATURES = (
    "Badger", "Bison", "Crane", "Curlew", "Dove", "Egret", "Elk", "Falcon", "Finch", "Fox",
    "Hare", "Heron", "Ibis", "Lark", "Linnet", "Lynx", "Magpie", "Marten", "Moose", "Newt",
    "Otter", "Owl", "Panda", "Plover", "Puffin", "Raven", "Robin", "Seal", "Stork", "Swan",
    "Tern", "Wren",
)  # fmt: skip

_TAKEN = ("computer", "empty seat", DELETED_NAME.casefold(), "house bot", "you")
# Some scripts, and many emoji, need these two invisible characters.
_JOINERS = "\u200c\u200d"
# Letters and symbols by category, but blank on the page.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def friendly_name(number: int) -> str:
    """
    >>> friendly_name(0)
    'Amber Badger'
    """
    creature, manner = divmod(number, len(_MANNERS))
    return f"{_MANNERS[manner]} {_CREATURES[creature % len(_CREATURES)]}"


def validate_name(name: str) -> None:
    """A name must be visible, and must not reorder or break the text around it."""
    kinds = {unicodedata.category(letter) for letter in name if letter not in _JOINERS}
    if kinds & {"Cc", "Cf", "Cs", "Zl", "Zp"} or set(name) & set(_BLANKS):
        raise ValidationError("A name can’t hold invisible or control characters.")
    if " ".join(name.split()).casefold() in _TAKEN:
        raise ValidationError("That name would confuse the table. Please choose another.")
    if not any(kind[0] in "LNS" for kind in kinds):
        raise ValidationError("A name needs a letter, a number or a symbol.")
