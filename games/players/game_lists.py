"""A player's games, as the lobby and their own page list them."""

from datetime import timedelta

from django.core.paginator import Page, Paginator
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from accounts_anon.models import Player
from games.formats import named_where
from games.gamelog.entries import Act
from games.gamelog.state import Phase, Reason
from games.models import Game, HandRecord, LogEntry, Seat
from games.store.loading import tables_of
from games.store.table import Table
from games.time_limits import IDLE_GAME_LASTS, SLOW_GAME_LASTS, TALK_KEPT
from ratings.models import LedgerRow

MOST_LISTED = 20
UNFINISHED_A_PAGE = 100
REMATCH_OFFER_LISTED = timedelta(days=1)


def unfinished(player: Player) -> list[Table]:
    """The first few games still going, and any with a match, a rematch or talk to go on to."""
    if player.pk is None:
        return []
    lately = Q(game__moved_at__gt=timezone.now() - REMATCH_OFFER_LISTED, game__sequel=None)
    lately |= Q(turn_since__gt=timezone.now() - SLOW_GAME_LASTS)
    log = LogEntry.objects.filter(game=OuterRef("game")).exclude(seat=OuterRef("index"))
    gone = Seat.objects.filter(game=OuterRef("game"), player__deleted=True, resigned=False)
    seats = player.seats.alias(their_last=Subquery(log.order_by("-number").values("act")[:1]))
    in_a_match = Q(game__match_goes_on=True, game__sequel=None, resigned=False)
    in_a_match &= Q(game__format__in=named_where(lambda kind: kind.rematches))
    slow = Q(game__format__in=named_where(lambda kind: kind.timing.calls_to_turns))
    in_a_match &= Q(game__moved_at__gt=timezone.now() - IDLE_GAME_LASTS) | slow & Q(
        game__moved_at__gt=timezone.now() - SLOW_GAME_LASTS
    )
    asked = (lately & Q(their_last=Act.REMATCH) | in_a_match) & ~Exists(gone) & Q(declines=False)
    has_talk = Q(unread_talk_at__gt=timezone.now() - TALK_KEPT)
    first = _most_pressing_first(seats.filter(_going_on(player) | asked | has_talk))[:MOST_LISTED]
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


def invited_to(guest: Player) -> QuerySet[Game]:
    """The games that they are invited to, and have yet to sit down at."""
    if guest.pk is None:
        return Game.objects.none()
    invited = Game.objects.filter(invitations__guest=guest, invitations__declined_at=None)
    return invited.filter(phase=Phase.WAITING).exclude(seats__player=guest).order_by("-created_at")


def turns_waiting(player: Player, besides: Game | None = None) -> int:
    """For the badge on a home screen: turns in slow games, offers of a rematch, and invitations."""
    turns = Seat.objects.of(player).filter(turn_since__gt=timezone.now() - SLOW_GAME_LASTS)
    return turns.exclude(game=besides).count() + invited_to(player).count()


def missed_endings(player: Player) -> list[Table]:
    """Games that ended while the player was away, and that they haven't been told of."""
    if player.pk is None:
        return []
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
    return Seat.objects.of(player).filter(game__phase=Phase.OVER).exclude(_going_on(player))


def hands_told(player: Player) -> QuerySet[HandRecord]:
    """The player's records, but for a hand that they are still to count for themselves."""
    records = HandRecord.objects.of(player)
    if not player.self_count:
        return records
    unsaid = Q(hand__isnull=False, hand_said=None) | Q(crib__isnull=False, crib_said=None)
    at_it = Seat.objects.of(player).filter(_going_on(player)).values("game")
    return records.exclude(unsaid, self_count=True, game__in=at_it)


def is_void(game: str = "game_id") -> Exists:
    return Exists(LedgerRow.objects.filter(game_id=OuterRef(game), void=True))


def finished(player: Player, page: str | None) -> Page[Seat]:
    return Paginator(all_finished(player), MOST_LISTED).get_page(page)


def all_finished(player: Player) -> QuerySet[Seat]:
    """The player's seats at games that are over, newest first.

    Each has its `change` of rating, and whether it is `void`.
    """
    change = LedgerRow.objects.filter(game_id=OuterRef("game_id"), player_id=player.pk, void=False)
    seats: QuerySet[Seat] = (
        decided(player)
        .filter(game__solo=False)
        .exclude(game__reason=Reason.ABORTED)
        .filter(game__seats__index=1, game__seats__place=None)  # The table was filled.
        .annotate(change=Subquery(change.values("change")), void=is_void())
        .select_related("game")
        .prefetch_related("game__seats__player")
        .order_by("-game__ended_at")
    )
    return seats


def _going_on(player: Player) -> Q:
    """Of a seat. Whoever counts for themselves learns the result only once they have."""
    playing = ~Q(game__phase=Phase.OVER) & Q(resigned=False)
    return playing | Q(still_counting=True) if player.self_count else playing


def _most_pressing_first(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """The computer can wait, and a person may not."""
    patient = Q(game__format__in=named_where(lambda kind: kind.timing.lasts_idle is None))
    longest_waiting = F("turn_since").asc(nulls_last=True)
    return seats.alias(can_wait=patient).order_by(longest_waiting, "can_wait", "-game__moved_at")
