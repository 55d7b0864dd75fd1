"""What a player's stored games add up to."""

from dataclasses import dataclass

from django.db.models import Count, F, Q

from accounts_anon.models import Player
from games.match.state import Phase
from games.models import Game, Seat
from games.services.tables import Table, table_of

MOST_LISTED = 20


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int
    skunks: int
    double_skunks: int


def unfinished(player: Player) -> list[Table]:
    if player.pk is None:
        return []
    games = Game.objects.filter(seats__player=player).exclude(phase=Phase.OVER)
    return [table_of(game) for game in games.order_by("-moved_at")[:MOST_LISTED]]


def tallies(table: Table) -> list[Tally]:
    """By seat: all the games between this table's players, up to the end of this one."""
    between = Game.objects.filter(ended_at__lte=table.game.ended_at, winner__isnull=False)
    for seat in table.seats:
        between = between.filter(seats__player=seat.player, seats__level=seat.level)
    won = Seat.objects.filter(game__in=between, index=F("game__winner"))
    return [
        Tally(
            **won.filter(player=seat.player, level=seat.level).aggregate(
                wins=Count("pk"),
                skunks=Count("pk", filter=Q(game__skunks=1)),
                double_skunks=Count("pk", filter=Q(game__skunks=2)),
            )
        )
        for seat in table.seats
    ]
