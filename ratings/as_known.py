"""Ratings as one player may see them: without the games whose result they have yet to learn."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import copy

from django.db.models import Q, QuerySet
from django.dispatch import Signal

from accounts_anon.models import Player
from ratings.models import LedgerRow, Rating

asked_what_is_untold = Signal()
"""Sent with a saved `player`. Each receiver returns a query for the ids of such games."""


def untold_rows(player: Player | None) -> QuerySet[LedgerRow]:
    """Their opponents' too, as one rating falls when the other rises."""
    untold = Q(pk__in=[])
    if player and player.pk:
        for _, games in asked_what_is_untold.send(Player, player=player):
            untold |= Q(game_id__in=games)
    return LedgerRow.objects.filter(untold, void=False)


def as_known_to(player: Player | None, ratings: Iterable[Rating]) -> list[Rating]:
    """Copies that must not be saved, highest first."""
    changes, games = defaultdict[int, float](float), Counter[int]()
    for whose, change in untold_rows(player).values_list("player", "change"):
        changes[whose] += change
        games[whose] += 1
    known = [copy(rating) for rating in ratings]
    for rating in known:
        rating.value -= changes[rating.player_id]
        rating.games -= games[rating.player_id]
    # Rounded, so that what is left of a change in the last digits puts nobody ahead of an equal.
    return sorted(known, key=lambda rating: (-round(rating.value, 6), rating.player_id))
