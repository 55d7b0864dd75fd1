"""The running score of games between the same players."""

from collections import Counter
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.db.models.lookups import Exact

from games.formats import off_record
from games.models import Game, Seat
from games.outcomes import Tally
from games.players.game_lists import is_void
from games.store.table import Table


def tallies(table: Table, *, with_this_one: bool = True) -> list[Tally]:
    """By side: all the games of this form between this table's players, up to the end of this one.

    Three or four must also have sat as they do now.
    """
    rules, rows = table.state.rules, list(_wins(table, with_this_one=with_this_one))

    def tally(seat: Seat) -> Tally:
        games = Counter[int]()
        for index, player, skunks, times in rows:
            if index == seat.index if rules.seats > 2 else player == seat.player_id:
                games[skunks] += times
        return Tally(wins=games.total(), skunks=games[1], double_skunks=games[2])

    return list(map(tally, table.seats[: rules.sides]))


def _wins(table: Table, *, with_this_one: bool) -> QuerySet[Seat, Any]:
    rules, until = table.state.rules, table.game.ended_at or table.game.created_at
    between = Game.objects.filter(
        ~is_void("pk"), ended_at__lte=until, solo=False, winner__isnull=False, rules=rules.name
    ).exclude(format__in=off_record())
    if not with_this_one:
        between = between.exclude(pk=table.game.pk)
    for seat in table.seats:
        sitter = Q(seats__level=seat.level) if seat.level else Q(seats__player=seat.player_id)
        between = between.filter(sitter & Q(seats__index=seat.index) if rules.seats > 2 else sitter)
    won = Seat.objects.filter(game__in=between, index=F("game__winner")).order_by()
    if rules.seats > 2:  # A side that someone resigned from may be first home, and hasn't won.
        side = (F("index") - OuterRef("index")) % rules.sides
        gone = Seat.objects.filter(Exact(side, 0), game=OuterRef("game"), resigned=True)
        won = won.exclude(Exists(gone))
    return won.values_list("index", "player", "game__skunks").annotate(Count("pk"))
