"""What friends say at their table. It stays through the room's rematches."""

import unicodedata

from django.db.models import Q
from django.utils import timezone

from games.controls import Control
from games.engine.errors import Refusal
from games.gamelog.errors import NotAllowed
from games.models import Remark
from games.play import presence
from games.play.allowed import require
from games.store.changes import changing
from games.store.table import Table
from games.time_limits import TALK_KEPT
from web.limits import LONGEST_REMARK

MOST_SHOWN = 50
_UNSEEN = ("Cf", "Zs")  # Unicode's categories of formatting and of spaces


class Unsayable(Refusal):
    code = "unsayable"


def tidied(typed: str) -> str:
    """
    >>> tidied(" Well   played\\n")
    'Well played'
    """
    words = " ".join(typed.split())
    if all(unicodedata.category(letter) in _UNSEEN for letter in words):
        raise Unsayable("Type something to say first.")
    if len(words) > LONGEST_REMARK:
        raise Unsayable(f"That is {len(words)} characters, and a remark holds {LONGEST_REMARK}.")
    if any(unicodedata.category(letter) == "Cc" for letter in words):
        raise Unsayable("A remark can’t hold control characters.")
    return words


def say(game_id: str, seat: int, words: str) -> Table:
    with changing(game_id) as table:
        if not table.format.company.own_words:
            raise NotAllowed("Here there are only the set phrases.")
        _keep(table, seat, words)
    return table


def say_a_phrase(game_id: str, seat: int, words: str) -> None:
    """It is kept wherever typed talk would be."""
    with changing(game_id) as table:
        require(table, seat, Control.SAY)
        if table.format.company.own_words:
            _keep(table, seat, words)


def _keep(table: Table, seat: int, words: str) -> None:
    speaker = table.seats[seat]
    assert speaker.player
    presence.touch(table, speaker)
    remark = Remark.objects.create(game=table.game, player=speaker.player, words=words)
    for other in table.others(seat):
        if other.away_since and other.player and not other.player.muted:
            other.unread_talk_at = remark.at
    table.redraw()


def heard_at(table: Table, seat: int) -> list[Remark]:
    """Oldest first, from those of the room's games in which its player had a seat."""
    game = table.game
    remarks = Remark.objects.filter(
        Q(game__room=game.room_id) if game.room_id else Q(game=game),
        game__seats__player=table.seats[seat].player_id,
        player__deleted=False,
        at__gt=timezone.now() - TALK_KEPT,
    )
    return list(remarks.select_related("player").order_by("-pk")[:MOST_SHOWN])[::-1]
