"""The running score of games between the same players."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, F

from games.formats import off_record
from games.models import Game, Seat
from games.players.game_lists import is_void
from games.table.state import Table


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int
    skunks: int
    double_skunks: int


def tallies(table: Table, *, with_this_one: bool = True) -> list[Tally]:
    """By side: all the games of this form between this table's players, up to the end of this one.

    Three or four must also have sat as they do now.
    """
    rules, until = table.state.rules, table.game.ended_at or table.game.created_at
    between = Game.objects.filter(
        ~is_void("pk"), ended_at__lte=until, solo=False, winner__isnull=False, rules=rules.name
    ).exclude(format__in=off_record())
    if not with_this_one:
        between = between.exclude(pk=table.game.pk)
    for seat in table.seats:
        place = {"seats__index": seat.index} if rules.seats > 2 else {}
        between = between.filter(seats__player=seat.player, seats__level=seat.level, **place)
    won = Seat.objects.filter(game__in=between, index=F("game__winner")).order_by()
    rows = list(won.values_list("index", "player", "game__skunks").annotate(Count("pk")))

    def tally(seat: Seat) -> Tally:
        games = Counter[int]()
        for index, player, skunks, times in rows:
            if index == seat.index if rules.seats > 2 else player == seat.player_id:
                games[skunks] += times
        return Tally(wins=games.total(), skunks=games[1], double_skunks=games[2])

    return list(map(tally, table.seats[: rules.sides]))
