"""Players' names: the friendly one that they are given, and what they may change it to."""

from django.core.exceptions import ValidationError

from accounts_anon import spelling

LONGEST_NAME = 24
DELETED_NAME = "Former player"
BOTS_LABEL = "(bot)"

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


def friendly_name(number: int) -> str:
    """
    >>> friendly_name(0)
    'Amber Badger'
    """
    creature, manner = divmod(number, len(_MANNERS))
    return f"{_MANNERS[manner]} {_CREATURES[creature % len(_CREATURES)]}"


def validate_name(name: str) -> None:
    if why := spelling.what_is_wrong(name):
        raise ValidationError(why)
    if spelling.key_of(name) in spelling.AT_THE_TABLE:
        raise ValidationError("That name would confuse the table. Please choose another.")
    if BOTS_LABEL in spelling.key_of(name):
        raise ValidationError(f"Only the site puts {BOTS_LABEL} in a name. Please leave it out.")
