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
UNFINISHED_A_PAGE = 100
REMATCH_OFFER_LISTED = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Tally:
    wins: int
    skunks: int
    double_skunks: int


def unfinished(player: Player) -> list[Table]:
    """The first few games still going, and those whose other player lately asked for a rematch."""
    if player.pk is None:
        return []
    lately = Q(game__moved_at__gt=timezone.now() - REMATCH_OFFER_LISTED, game__sequel=None)
    log = LogEntry.objects.filter(game=OuterRef("game")).exclude(seat=OuterRef("index"))
    gone = Seat.objects.filter(game=OuterRef("game"), player__deleted=True)
    seats = player.seats.alias(their_last=Subquery(log.order_by("-number").values("act")[:1]))
    asked = lately & Q(their_last=Act.REMATCH) & ~Exists(gone)
    first = _most_pressing_first(seats.filter(_going_on(player) | asked))[:MOST_LISTED]
    ids = list(first.values_list("game", flat=True))
    tables = tables_of(Game.objects.filter(pk__in=ids))
    return sorted(tables, key=lambda table: ids.index(table.game.id))


def all_unfinished(player: Player, page: str | None) -> Page[Seat]:
    """The player's seats at every game still going, however old."""
    seats = _most_pressing_first(Seat.objects.of(player).filter(_going_on(player)))
    seats = seats.select_related("game__room", "game__attempt").prefetch_related(
        "game__seats__player"
    )
    return Paginator(seats, UNFINISHED_A_PAGE).get_page(page)


def missed_endings(player: Player) -> list[Table]:
    """Games that ended while the player was away, and that they haven't been told of."""
    missed = Seat.objects.of(player).filter(~_going_on(player), missed_the_end=True)
    games = Game.objects.filter(pk__in=missed.values("game"))
    # A search that lapsed was no game, and one that was replaced is listed as going on.
    no_news = Q(public=True) & ~Exists(Seat.objects.filter(game=OuterRef("pk"), index=1))
    replaced = Q(sequel__afresh_for__isnull=False)
    return tables_of(games.exclude(no_news | replaced).order_by("-ended_at")[:MOST_LISTED])


def note_as_told(player: Player, tables: list[Table]) -> None:
    if tables:
        player.seats.filter(game__in=[table.game for table in tables]).update(missed_the_end=False)


def decided(player: Player) -> QuerySet[Seat]:
    """The player's seats at games that they know to be over."""
    return Seat.objects.of(player).exclude(_going_on(player))


def is_void(game: str = "game_id") -> Exists:
    return Exists(LedgerRow.objects.filter(game_id=OuterRef(game), void=True))


def finished(player: Player, page: str | None) -> Page[Seat]:
    """The player's seats at games that are over, newest first.

    Each has its `change` of rating, and whether it is `void`.
    """
    change = LedgerRow.objects.filter(game_id=OuterRef("game_id"), player_id=player.pk, void=False)
    seats: QuerySet[Seat] = (
        decided(player)
        .filter(game__solo=False)
        .exclude(game__reason=Reason.ABORTED)
        .filter(game__seats__index=1)  # Someone sat down.
        .annotate(change=Subquery(change.values("change")), void=is_void())
        .select_related("game")
        .prefetch_related("game__seats__player")
        .order_by("-game__ended_at")
    )
    return Paginator(seats, MOST_LISTED).get_page(page)


def tallies(table: Table, *, with_this_one: bool = True) -> list[Tally]:
    """By seat: all the games between this table's players, up to the end of this one."""
    until = table.game.ended_at or table.game.created_at
    between = Game.objects.filter(
        ~is_void("pk"), ended_at__lte=until, solo=False, winner__isnull=False
    )
    if not with_this_one:
        between = between.exclude(pk=table.game.pk)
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


def _going_on(player: Player) -> Q:
    """Of a seat. Whoever counts for themselves learns the result only once they have."""
    playing = ~Q(game__phase=Phase.OVER)
    return playing | Q(still_counting=True) if player.self_count else playing


def _most_pressing_first(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """The computer can wait, and a person may not."""
    with_the_computer = Q(game__public=False, game__room=None)
    return seats.alias(can_wait=with_the_computer).order_by("can_wait", "-game__moved_at")
