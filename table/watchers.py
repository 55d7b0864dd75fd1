"""Who is watching a table. They have no seat, so nothing in the game waits for them."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from games.engine.errors import Refusal
from games.models import Game, Watcher
from games.signals import each_minute
from games.store.changes import changing
from web import rates
from web.limits import WATCHERS_ARRIVING, WATCHERS_PER_TABLE

LEASE = timedelta(minutes=1)


class NoWatchers(Refusal):
    code = "no_watchers"
    reason = "This game can’t be watched. A private or club game can, while its players allow it."


class TooManyWatchers(Refusal):
    code = "too_many_watchers"
    reason = f"A table has room for {WATCHERS_PER_TABLE} watchers. You will join when one leaves."


def arrive(game_id: str) -> int:
    """Returns the new watcher's id."""
    with changing(game_id) as table:
        if not table.can_be_watched:
            raise NoWatchers
        is_full = table.game.watchers.count() >= WATCHERS_PER_TABLE
        if is_full or not rates.in_process.hit(WATCHERS_ARRIVING, game_id):
            raise TooManyWatchers
        table.redraw()
        return table.game.watchers.create().pk


@transaction.atomic
def come_back(game_id: str, watcher_id: int) -> tuple[int, int, int] | None:
    """Swap a watcher who is still counted for a new one, so that nobody sees the number change.

    Returns the new id, and the game's version and revision.
    """
    standing = Watcher.objects.filter(pk=watcher_id, game=game_id)
    if not (rates.in_process.hit(WATCHERS_ARRIVING, game_id) and standing.delete()[0]):
        return None
    version, revision = Game.objects.values_list("version", "revision").get(pk=game_id)
    return Watcher.objects.create(game_id=game_id).pk, version, revision


def renew(watcher_id: int) -> bool:
    """False if they have been given up."""
    return bool(Watcher.objects.filter(pk=watcher_id).update(seen_at=timezone.now()))


def leave(game_id: str, watcher_id: int) -> None:
    with suppress(Game.DoesNotExist), changing(game_id) as table:
        Watcher.objects.filter(pk=watcher_id).delete()
        table.redraw()


@receiver(each_minute)
def forget_those_of_a_dead_process(**_: object) -> None:
    gone = Watcher.objects.filter(seen_at__lt=timezone.now() - LEASE)
    for game_id, watcher_id in gone.values_list("game", "pk"):
        leave(game_id, watcher_id)
