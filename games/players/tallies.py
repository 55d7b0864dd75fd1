"""The running score of games between the same players."""

from collections import Counter
from datetime import datetime
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.db.models.lookups import Exact

from games.engine.rules import Rules
from games.formats import off_record
from games.models import Game, Seat
from games.outcomes import Tally
from games.players.game_lists import is_void
from games.store.compiled import Compiled
from games.store.table import Table


def tallies(table: Table, *, with_this_one: bool = True) -> list[Tally]:
    """By side: all the games of this form between this table's players, up to the end of this one.

    Three or four must also have sat as they do now.
    """
    rules, until = table.state.rules, table.game.ended_at or table.game.created_at
    left_out = "" if with_this_one else table.game.pk
    players, levels = zip(*((seat.player_id, seat.level) for seat in table.seats), strict=True)
    rows = _wins(until, left_out, *players, rules=rules, levels=levels)

    def tally(seat: Seat) -> Tally:
        games = Counter[int]()
        for index, player, skunks, times in rows:
            if index == seat.index if rules.seats > 2 else player == seat.player_id:
                games[skunks] += times
        return Tally(wins=games.total(), skunks=games[1], double_skunks=games[2])

    return list(map(tally, table.seats[: rules.sides]))


@Compiled
def _wins(
    until: datetime, left_out: str, *players: int, rules: Rules, levels: tuple[str, ...]
) -> QuerySet[Seat, Any]:
    between = Game.objects.filter(
        ~is_void("pk"), ended_at__lte=until, solo=False, winner__isnull=False, rules=rules.name
    ).exclude(Q(format__in=off_record()) | Q(pk=left_out))
    for index, (player, level) in enumerate(zip(players, levels, strict=True)):
        sitter = Q(seats__level=level) if level else Q(seats__player=player)
        between = between.filter(sitter & Q(seats__index=index) if rules.seats > 2 else sitter)
    won = Seat.objects.filter(game__in=between, index=F("game__winner")).order_by()
    if rules.seats > 2:  # A side that someone resigned from may be first home, and hasn't won.
        side = (F("index") - OuterRef("index")) % rules.sides
        gone = Seat.objects.filter(Exact(side, 0), game=OuterRef("game"), resigned=True)
        won = won.exclude(Exists(gone))
    return won.values_list("index", "player", "game__skunks").annotate(Count("pk"))
