"""What a player's stored games add up to."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from django.core.paginator import Page, Paginator
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from accounts_anon.models import Player
from games.match.entries import Act
from games.match.state import Phase, Reason
from games.models import Game, LogEntry, Seat
from games.services.tables import Table, tables_of
from ratings.models import LedgerRow

MOST_LISTED = 20
REMATCH_OFFER_LISTED = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int
    skunks: int
    double_skunks: int


def unfinished(player: Player) -> list[Table]:
    """Games still going, and those whose other player has lately asked for a rematch."""
    if player.pk is None:
        return []
    mine = player.seats.filter(game=OuterRef("game"), index=OuterRef("seat"))
    asked = LogEntry.objects.filter(~Exists(mine), game=OuterRef("pk"), act=Act.REMATCH)
    lately = Q(moved_at__gt=timezone.now() - REMATCH_OFFER_LISTED, sequel=None)
    games = Game.objects.filter(
        ~Q(phase=Phase.OVER) | (lately & Exists(asked)), seats__player=player
    )
    return tables_of(games.order_by("-moved_at")[:MOST_LISTED])


def finished(player: Player, page: str | None) -> Page[Seat]:
    """The player's seats at games that are over, newest first, each with its `change` of rating."""
    change = LedgerRow.objects.filter(game_id=OuterRef("game_id"), player_id=player.pk, void=False)
    seats: QuerySet[Seat] = (
        Seat.objects.of(player)
        .filter(game__phase=Phase.OVER, game__solo=False)
        .exclude(game__reason=Reason.ABORTED)
        .filter(game__seats__index=1)  # Someone sat down.
        .annotate(change=Subquery(change.values("change")))
        .select_related("game")
        .prefetch_related("game__seats__player")
        .order_by("-game__ended_at")
    )
    return Paginator(seats, MOST_LISTED).get_page(page)


def tallies(table: Table) -> list[Tally]:
    """By seat: all the games between this table's players, up to the end of this one."""
    until = table.game.ended_at or table.game.created_at
    between = Game.objects.filter(ended_at__lte=until, solo=False, winner__isnull=False)
    for seat in table.seats:
        between = between.filter(seats__player=seat.player, seats__level=seat.level)
    won = Seat.objects.filter(game__in=between, index=F("game__winner")).order_by()
    rows = list(won.values_list("player", "level", "game__skunks").annotate(Count("pk")))

    def tally(seat: Seat) -> Tally:
        games = Counter(
            {skunks: n for *who, skunks, n in rows if who == [seat.player_id, seat.level]}
        )
        return Tally(wins=games.total(), skunks=games[1], double_skunks=games[2])

    return list(map(tally, table.seats))
