"""Room codes: easy to read out, never rude, and slow to be reused."""

import re
import secrets
import unicodedata
from datetime import timedelta
from urllib.parse import unquote

from django.db import IntegrityError, transaction
from django.dispatch import receiver
from django.utils import timezone

from games.engine.errors import Refusal
from games.models import Room
from games.signals import game_ended
from games.store.table import Table

# No vowels, so no words; and no L or Q, which pass for 1 and O.
ALPHABET = "BCDFGHJKMNPRSTVWXZ"
LENGTH = 4
LONGEST = 6
# What still reads as rude without its vowels.
_RUDE = re.compile(
    "BCH|BTC|BST|CCK|CNT|CRP|DCK|DMN|DSM|FCK|FGG|FGS|FGT|FFS|FKK|FKN|FKR|FVC|FVK|FXK|GFK|JZM|JZZ|"
    "KKK|KNB|KNT|MFK|NGG|NGR|NZS|PCK|PHK|PNS|PRK|PRN|PSS|RPD|RTD|RTRD|SCK|SHT|SMD|SPZ|STD|STF|SXX|"
    "TTS|TWT|VGN|WHR|WNK|WTF|XXX"
)
_SPELLED_OUT = re.compile(
    rf"(?<![\w'’])[{ALPHABET}](?:[ -][{ALPHABET}]){{{LENGTH - 1},}}\b", re.IGNORECASE
)
_MOST_TYPED = 100  # characters; normalising a long run of accents takes quadratic time
_TRIES = 30  # at each length, so that codes grow once about nine in ten are taken

KEPT_AFTER_A_GAME = timedelta(days=7)
REST = timedelta(days=30)


class NoCodeFree(Refusal):
    code = "no_code_free"
    reason = "Every room code is in use just now. Please try again later."


def tidy(typed: str) -> str:
    """
    >>> tidy(" b-c d f.")
    'BCDF'
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:_MOST_TYPED]))).upper()


def find_in(message: str) -> set[str]:
    """The codes in a message's links or, if it has none, among its words.

    >>> find_in("Come and play! http://example.org/r/bcdf?fbclid=abc"), find_in("room BCDF, thx")
    ({'BCDF'}, {'BCDF'})
    >>> find_in("http://example.org/out?u=http%3A%2F%2Fa%2Fr%2FBCDF"), find_in("code: B C D F")
    ({'BCDF'}, {'BCDF'})
    """
    message = unicodedata.normalize("NFKC", unquote(message))  # A link may be inside another.
    linked = re.findall(rf"/R/([A-Z]{{{LENGTH},{LONGEST}}})\b", message.upper())
    prose = " ".join(word for word in message.split() if "/" not in word)
    prose = _SPELLED_OUT.sub(lambda letters: letters[0][::2], prose)
    words = [word for word in re.findall(r"\w+", prose) if is_fit(word.upper())]
    # Beside a code in capitals, "hmmm" is only a word.
    return set(linked or filter(str.isupper, words)) or {word.upper() for word in words}


def is_fit(code: str) -> bool:
    return LENGTH <= len(code) <= LONGEST and set(code) <= set(ALPHABET) and not _RUDE.search(code)


def hold(room: Room) -> None:
    """Keep the room's code for a game that is starting, or find it one."""
    room.closes_at = None
    if room.pk and Room.objects.filter(pk=room.pk, code__isnull=False).update(closes_at=None):
        return
    for length in range(LENGTH, LONGEST + 1):
        for _ in range(_TRIES):
            room.code = _draw(length)
            if is_fit(room.code) and _take(room):
                return
    raise NoCodeFree


def let_go(room: Room, *, joined: bool) -> None:
    """Its game is over. A room that was joined keeps its code a while, for a rematch."""
    room.closes_at = timezone.now() + (KEPT_AFTER_A_GAME if joined else timedelta(0))
    room.save(update_fields=["closes_at"])


@receiver(game_ended)
def let_go_of_its_room(table: Table, **_: object) -> None:
    if table.game.room:
        let_go(table.game.room, joined=table.state.is_full)


def _draw(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def _take(room: Room) -> bool:
    try:
        with transaction.atomic():
            rested = Room.objects.filter(code=room.code, closes_at__lte=timezone.now() - REST)
            rested.update(code=None)
            room.save()
    except IntegrityError:
        return False
    return True
