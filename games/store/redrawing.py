"""A table shows its players' names, settings and ratings, so a change to one is a new revision."""

import logging
from collections.abc import Collection

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver

from accounts_anon.signals import player_changed
from games.models import Game
from games.store.changes import changing
from ratings.models import Rating

logger = logging.getLogger(__name__)


@receiver(player_changed)
def redraw_their_tables(sender: type, ids: Collection[int], **_: object) -> None:
    # An ending shows what its own game did to the ratings.
    redraw_tables_of(ids, ended_too=sender is not Rating)


def redraw_tables_of(ids: Collection[int], *, ended_too: bool = True) -> None:
    """Those that anyone has open. Any other is read afresh when it is opened."""
    is_open = Q(seats__connections__isnull=False) | Q(watchers__isnull=False)
    games = Game.objects.filter(seats__player__in=ids).filter(is_open)
    if not ended_too:
        games = games.filter(ended_at=None)

    def redraw_each() -> None:
        for game_id in set(games.values_list("pk", flat=True)):
            try:
                redraw(game_id)
            except Exception:  # The others may be the ones that a signed-out device is at.
                logger.exception("Could not redraw game %s", game_id)

    transaction.on_commit(redraw_each, robust=True)  # A game is never locked after a player.


def redraw(game_id: str) -> None:
    """Have its pages drawn again, for a change that is not in the game's own rows."""
    with changing(game_id) as table:
        table.redraw()
