"""Ratings as one player may see them: without the games whose result they have yet to learn."""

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
    """Copies that must not be saved, in the leaderboard's order."""
    known = {rating.player_id: copy(rating) for rating in ratings}
    for row in untold_rows(player):
        if rating := known.get(row.player_id):
            rating.value -= row.change
            rating.games -= 1
            rating.ranked_value -= row.change if row.ranked_change is None else row.ranked_change
            rating.ranked_games -= row.ranked
    # Rounded, so that what is left of a change in the last digits puts nobody ahead of an equal.
    return sorted(known.values(), key=lambda each: (-round(each.ranked_value, 6), each.player_id))
